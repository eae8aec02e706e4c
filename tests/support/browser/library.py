"""What a browser's library of documents holds."""

from tests.support.documents import unpacked

# The database is left alone until the page has made it, since opening it first would make it without stores.
DOCUMENTS = """(async () => {
  const answer = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => resolve(null);
  });
  const made = await indexedDB.databases();
  if (!made.some(({ name, version }) => name === "swissgames" && version)) return [];
  const database = await answer(indexedDB.open("swissgames"));
  if (!database) return [];
  const reading = database.transaction(["entries", "contents"]);
  const all = (name) => answer(reading.objectStore(name).getAll());
  const [entries, contents] = await Promise.all([all("entries"), all("contents")]);
  database.close();
  return entries.map((entry, n) => ({ ...entry, packed: contents[n] })).sort((a, b) => b.time - a.time);
})()"""


def documents(page):
    """The newest first."""
    return page.evaluate(DOCUMENTS)


def newest(page):
    """The screen of the document that was changed last, if there is one."""
    return next((unpacked(each["packed"], each["kind"]) for each in documents(page)), None)
