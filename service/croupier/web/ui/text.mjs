// All visible text comes from the catalogue: through Foundry's translations there, by fetch elsewhere.

/** @typedef {Record<string, unknown>} Params Each is text, a number, a Date, a `{key, params}` or a list of these. */
/** @typedef {{key?: string, params?: Params, text?: string | null, message?: string}} Keyed An event, refusal or label. */
/** @typedef {(path: string) => string | undefined} LabelOf The label of the control that fills in an arg. */
/** @typedef {{[name: string]: string | Catalogue}} Catalogue */

const ROOT = "CROUPIER.";
const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = { date: { dateStyle: "medium" }, time: { timeStyle: "short" } };

/** @type {(key: string) => string | undefined} */
let lookUp = () => undefined;
/** What has been fetched. @type {Map<string, string>} */
const sentences = new Map();
/** What has been looked up, since each render asks for hundreds of sentences. @type {Map<string, string | undefined>} */
const found = new Map();
let formats = formatsOf("en");

/** @param {string} language */
function formatsOf(language) {
  return {
    language,
    plurals: new Intl.PluralRules(language),
    numbers: new Intl.NumberFormat(language),
    percent: new Intl.NumberFormat(language, { style: "percent" }),
    // The service's English has no comma before "and".
    lists: new Intl.ListFormat(language === "en" ? "en-GB" : language),
    collator: new Intl.Collator(language, { numeric: true }),
  };
}

/**
 * Take text from elsewhere, such as `(key) => game.i18n.localize(key)`.
 * @param {(key: string) => string | undefined} source Gives an unknown key back unchanged, or nothing.
 * @param {string} [language] Of that text.
 */
export function useText(source, language = "en") {
  formats = formatsOf(language);
  found.clear();
  lookUp = (key) => {
    if (!found.has(key)) {
      const text = source(ROOT + key);
      found.set(key, typeof text === "string" && text !== ROOT + key ? text : undefined);
    }
    return found.get(key);
  };
}

/** Fetch one language's text. Await it before rendering anything. @param {string} [language] */
export async function loadText(language = "en") {
  await addText(new URL(`../../text/${language}.json`, import.meta.url));
  useText((key) => sentences.get(key), language);
}

/** Fetch more of the catalogue, such as one game's part. @param {URL} url */
export async function addText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Croupier's text could not be loaded (HTTP ${response.status}).`);
  for (const [key, text] of flattened(await response.json(), ROOT)) sentences.set(key, text);
  found.clear();
}

/** @param {Catalogue} tree @param {string} prefix @returns {[string, string][]} */
function flattened(tree, prefix) {
  return Object.entries(tree).flatMap(([name, branch]) =>
    typeof branch === "string" ? [[prefix + name, branch]] : flattened(branch, `${prefix}${name}.`),
  );
}

/** The language of the text in use, for `Intl`. */
export function language() {
  return formats.language;
}

/**
 * A sentence. `count` chooses its plural. A list reads "a, b and c", or "a, b, c" as `{list:series}`. A Date reads as
 * both its date and time, or as `{at:date}` or `{at:time}`.
 * @param {string} key
 * @param {Params} [params]
 */
export function t(key, params = {}) {
  return sentence(key, params) ?? ROOT + key;
}

/** @param {string} key */
export function hasText(key) {
  return (lookUp(key) ?? lookUp(`${key}.other`)) !== undefined;
}

/**
 * What the service said, in the reader's language. Its own English stands in if the catalogue lacks any part.
 * @param {Keyed} keyed
 * @param {LabelOf} [labelOf]
 */
export function worded({ key, params, text, message }, labelOf) {
  return (key && sentence(key, params ?? {}, labelOf)) || (text ?? message ?? key ?? "");
}

/** @param {string} key @param {Params} params @param {LabelOf} [labelOf] @returns {string | undefined} */
function sentence(key, params, labelOf) {
  if (key === "labels.field") return fieldLabel(String(params.path), labelOf);
  const template = lookUp(key) ?? lookUp(`${key}.${pluralOf(params.count)}`) ?? lookUp(`${key}.other`);
  if (!template?.includes("{")) return template;
  let isWhole = true;
  const filled = template.replace(PLACEHOLDER, (placeholder, name, style) => {
    const value = name in params ? paramText(params[name], style, labelOf) : placeholder;
    isWhole &&= value !== undefined;
    return value ?? "";
  });
  return isWhole ? filled : undefined;
}

/** @param {unknown} count */
function pluralOf(count) {
  return typeof count === "number" ? formats.plurals.select(count) : "other";
}

/** @param {unknown} value @param {string | undefined} style @param {LabelOf} [labelOf] @returns {string | undefined} */
function paramText(value, style, labelOf) {
  if (typeof value === "number") return number(value);
  if (typeof value !== "object" || value === null) return String(value ?? "");
  if (value instanceof Date) return dateTime(value, style);
  if (Array.isArray(value)) {
    const items = value.map((item) => paramText(item, undefined, labelOf)).filter((item) => item !== undefined);
    if (items.length < value.length) return undefined;
    return style === "series" ? items.join(", ") : list(items);
  }
  const { key, params, text } = /** @type {Keyed} */ (value);
  return (key === undefined ? undefined : sentence(key, params ?? {}, labelOf)) ?? text ?? undefined;
}

/** @param {string} path Such as "sheet.name" or "dice[0]". @param {LabelOf} [labelOf] */
function fieldLabel(path, labelOf) {
  const name = path.match(/[a-z_]\w*/gi)?.at(-1) ?? path;
  return t("field.quoted", { label: labelOf?.(path) ?? labelOf?.(name) ?? named("field.args", name) });
}

/**
 * The text for an id from an open-ended set, such as a skill: its translation if there is one, else the id in words.
 * @param {string} group
 * @param {string} id
 */
export function named(group, id) {
  return lookUp(`${group}.${id}`) ?? inWords(id);
}

/** @param {string} id */
function inWords(id) {
  const words = id.replace(/[._-]+/g, " ").trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string[]} items */
export function list(items) {
  return formats.lists.format(items);
}

/** @param {number} value */
export function number(value) {
  // These read the same in all of Croupier's languages, and Intl is slow.
  return Number.isInteger(value) && value >= 0 && value < 1000 ? String(value) : formats.numbers.format(value);
}

/** @param {Date} at @param {string} [style] "date" or "time", for only that. */
export function dateTime(at, style = "") {
  return at.toLocaleString(formats.language, DATE_STYLES[style] ?? { ...DATE_STYLES.date, ...DATE_STYLES.time });
}

/** For sorting: "Bandit 2" comes before "Bandit 10". @param {string} one @param {string} other */
export function compareText(one, other) {
  return formats.collator.compare(one, other);
}

/** For searching: without case or accents. @param {string} text */
export function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A chance from 0 to 1. Rounding never makes it look certain or impossible. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-12) return `<${formats.percent.format(0.01)}`;
  if (rounded === 100 && chance < 1 - 1e-12) return `>${formats.percent.format(0.99)}`;
  return formats.percent.format(rounded / 100);
}
