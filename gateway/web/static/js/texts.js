// The page's texts in the home's language. The server makes `/texts.js` from gateway/web/tables/.

import table from "/texts.js";

const mapOf = (object) => new Map(Object.entries(object));
const texts = mapOf(table.page);
const terms = new Map(Object.entries(table.terms).map(([group, its]) => [group, mapOf(its)]));
const plurals = new Intl.PluralRules(document.documentElement.lang);

export const language = table.code;
/** For dates, numbers and sorting. In English there is none, so that the browser's own is used. */
export const locale = table.locale ?? undefined;

/**
 * The text that has this English, with the fields in its {placeholders}. `count` picks among
 * plural forms. A "#note" at the end tells apart two texts with the same English, and is not shown.
 */
export function t(english, fields = {}) {
  const entry = texts.get(english) ?? english.split("#")[0];
  const wording =
    typeof entry === "string" ? entry : (entry[plurals.select(fields.count)] ?? entry.other);
  return wording.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

export function capitalized(word) {
  return word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ");
}

/** What people call an identifier of the API, such as a state, a kind or a tool. */
export function termFor(group, id, otherwise = capitalized(id)) {
  return terms.get(group)?.get(id) ?? otherwise;
}
