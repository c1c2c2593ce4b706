// A page with no script of its own.

import "../ui/site.js";
