// Runs before the first paint, in any browser. It sets the theme, so that the other one does not
// flash, makes room for a shared browser's player, and adds the class "old" if the browser cannot run the modules.
(function () {
  var root = document.documentElement;
  var prefersLight = window.matchMedia("(prefers-color-scheme: light)");

  /** @param {string} choice */
  function setTheme(choice) {
    var system = prefersLight.matches ? "day" : "night";
    root.setAttribute("data-theme-choice", choice);
    root.setAttribute("data-theme", choice === "day" || choice === "night" ? choice : system);
  }

  try {
    setTheme(JSON.parse(localStorage.getItem("yakazu.settings") || "{}").theme);
    if (/"name"/.test(localStorage.getItem("yakazu.turn") || "")) root.className += " shared";
  } catch (unreadable) {
    setTheme("system");
  }
  prefersLight.onchange = function () {
    setTheme(root.getAttribute("data-theme-choice") || "system");
  };
  window.addEventListener("themechoice", function (event) {
    setTheme(/** @type {CustomEvent<string>} */ (event).detail);
  });

  // The newest features that the pages cannot do without. Older ones come with these.
  var styles = ["(width: 1cqw)", "(height: 1dvh)", "(overflow: clip)", "selector(:has(a))"];
  var modern =
    "HTMLDialogElement" in window &&
    "BroadcastChannel" in window &&
    "ariaLabel" in root &&
    "role" in root &&
    "hasOwn" in Object &&
    "timeout" in AbortSignal &&
    "ListFormat" in Intl &&
    CSS.supports(styles.join(" and "));
  if (!modern) root.className += " old";
})();
