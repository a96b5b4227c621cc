//! Links the library as the Python module `redscience._native`, whose code is in `src/python/`.

use redscience as _;
