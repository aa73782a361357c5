"""What every stage needs: errors, limits, and careful reading and writing of files."""
