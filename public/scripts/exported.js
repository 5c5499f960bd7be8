// Starts a page of an export, which may lie under any folder of its host.
// This is no module, so its names stay inside the block.
if (location.protocol !== "file:") {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const siteRoot = new URL("../../..", script.src);
  const base = siteRoot.pathname.slice(0, -1);
  document.documentElement.dataset.base = base;

  // The page's own links are right already, though on 404.html they start from the host's root.
  // Written in full, they are not taken for an island's.
  for (const link of document.links) {
    if (link.matches('[href^="/"]')) link.setAttribute("href", link.href);
  }

  // Those that islands make start from the site's root.
  const mendIslandAddresses = () => {
    for (const link of document.querySelectorAll('a[href^="/"]')) {
      const address = new URL(base + link.getAttribute("href"), location.href);
      address.pathname = address.pathname.replace(/\/?$/, "/index.html");
      link.setAttribute("href", address.href);
    }
    for (const image of document.querySelectorAll('img[src^="/"]')) {
      const address = new URL(base + image.getAttribute("src"), location.href);
      image.setAttribute("src", address.href);
    }
  };
  const observer = new MutationObserver(mendIslandAddresses);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["href"] });

  import("./reading.js").then(() => import("./wake.js"));
}
