"""The expression language: the text of an expression goes in, and guarded Python code comes out.

The language is a small part of Python. `syntax` parses it, `translator` and `statements` write
the code, and `program` runs that with no builtins, while `meter` limits its work.
"""
