// Starts a page of an export, which may lie under any folder of its host.
if (location.protocol !== "file:") {
  const base = new URL("../../..", /** @type {HTMLScriptElement} */ (document.currentScript).src).pathname.slice(0, -1);
  document.documentElement.dataset.base = base;
  // The page's own links are right already, though on 404.html they start from the host's root.
  for (const link of document.links) if (link.matches('[href^="/"]')) link.setAttribute("href", link.href);
  // Those that islands make start from the site's root.
  const mend = () => {
    for (const element of document.querySelectorAll('a[href^="/"], img[src^="/"]')) {
      const name = element.hasAttribute("href") ? "href" : "src";
      const address = new URL(base + element.getAttribute(name), location.href);
      if (name === "href") address.pathname = address.pathname.replace(/\/?$/, "/index.html");
      element.setAttribute(name, address.href);
    }
  };
  new MutationObserver(mend).observe(document.body, { subtree: true, childList: true, attributeFilter: ["href"] });
  import("./reading.js").then(() => import("./wake.js"));
}
