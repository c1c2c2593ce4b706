// Runs before the first paint, in any browser however old: it sets the theme, so that there is
// no flash of the other one, and owns up if the modules cannot run here.
(function () {
  var root = document.documentElement;
  var daylight = window.matchMedia("(prefers-color-scheme: light)");

  /** @param {string} choice */
  function light(choice) {
    var system = daylight.matches ? "day" : "night";
    root.setAttribute("data-theme-choice", choice);
    root.setAttribute("data-theme", choice === "day" || choice === "night" ? choice : system);
  }

  try {
    light(JSON.parse(localStorage.getItem("yakazu.settings") || "{}").theme);
  } catch (unreadable) {
    light("system");
  }
  daylight.onchange = function () {
    light(root.getAttribute("data-theme-choice") || "system");
  };
  window.addEventListener("themechoice", function (event) {
    light(/** @type {CustomEvent<string>} */ (event).detail);
  });

  var modern = "HTMLDialogElement" in window && window.CSS && CSS.supports("width", "1cqw");
  if (!modern) root.className += " old";
})();
