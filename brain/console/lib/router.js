// Addresses such as #/knowledge/search?q=pump. They hold all that a page shows, so that Back and reloading work.

export function address() {
  const [, path, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)/);
  return { path: path.split("/").map(decoded), query: Object.fromEntries(new URLSearchParams(query)) };
}

export function href(path, query = {}) {
  const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return `#/${path.map(encodeURIComponent).join("/")}${search && `?${search}`}`;
}

export function go(path, query) {
  location.hash = href(path, query);
}

/** Note a change that the page has made itself, without drawing it again. */
export function amend(changes) {
  const { path, query } = address();
  history.replaceState(null, "", href(path, { ...query, ...changes }));
}

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
