"""In go layouts and revisions that were stored with a release. Out comes what they meant then.

The releases are 3bf9f4a and b815ffb. The folder `released` has the bundled layouts' rules as
they were in those. What its files mean must never change.
"""

from boardgen.design.migrations.layouts import upgraded
from boardgen.design.migrations.revisions import RELEASED, as_first_released, as_saved, kept_code

__all__ = ["RELEASED", "as_first_released", "as_saved", "kept_code", "upgraded"]
