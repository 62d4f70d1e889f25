"""Names for the kinds of NumPy array."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[Any]
"""Always uint64, which NumPy's annotations lose in arithmetic with plain integers."""
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
