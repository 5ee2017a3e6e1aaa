// Looks messages up by key in src/i18n, so that no test depends on their wording.
// tests/support/messages.rs does the same for the Rust tests.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";

/** Matches the value of an argument that the test leaves unspecified. */
const WILDCARD = "[^]*?";
/** Matches a select expression whose variants contain no other select expression. */
const SELECT_EXPRESSION = /\{ \$(\w+) ->((?:[^{}]|\{[^{}]*\})*)\}/g;
const PLACEHOLDER = /\{ \$(\w+) \}/;

/**
 * Returns the Fluent source of each message of `language`. The `.page` attribute of a message has the key `KEY.page`.
 * @param {"en" | "zh"} language
 * @returns {Map<string, string>}
 */
function loadCatalog(language) {
  const directory = new URL(`../../src/i18n/${language}/`, import.meta.url);
  const catalog = new Map();
  for (const fileName of readdirSync(directory).filter((name) => name.endsWith(".ftl"))) {
    for (const [, key, body] of readFileSync(new URL(fileName, directory), "utf8").matchAll(/^([a-z][\w-]*) =(.*(?:\n .*)*)/gm)) {
      const [source, pageSource] = body.split(/\n +\.page =/);
      catalog.set(key, source.trim());
      if (pageSource) catalog.set(`${key}.page`, pageSource.trim());
    }
  }
  return catalog;
}

const catalogs = { en: loadCatalog("en"), zh: loadCatalog("zh") };

/** Returns the Fluent source that the page shows for `key`. Throws if there is none. */
function getSource(key, language) {
  const source = catalogs[language].get(`${key}.page`) ?? catalogs[language].get(key);
  assert.ok(source, `no message has the key ${key}`);
  return source;
}

/** Returns the regex source for the literal `text`. The page shows a command without its backticks. */
function escapeText(text) {
  const escapeWord = (word) => word.split("`").map((part) => RegExp.escape(part)).join("`?");
  return text.split(/\s+/).map(escapeWord).join("\\s+");
}

/** Returns the regex source for an argument's `value`: a RegExp, a literal, or undefined for any value. */
function translateValue(value) {
  if (value === undefined) return WILDCARD;
  if (value instanceof RegExp) return `(?:${value.source})`;
  return /^\d+$/.test(value) ? `(?<!\\d)${value}(?!\\d)` : escapeText(String(value));
}

/** Returns the regex source for the Fluent `source` with the argument `values`. A select expression matches any variant. */
function translateSource(source, values) {
  const [selectExpression] = source.matchAll(SELECT_EXPRESSION);
  if (selectExpression) {
    const variants = selectExpression[2].split(/\*?\[\w+\]/).slice(1);
    const before = translateSource(source.slice(0, selectExpression.index), values);
    const after = translateSource(source.slice(selectExpression.index + selectExpression[0].length), values);
    return `${before}(?:${variants.map((variant) => translateSource(variant.trim(), values)).join("|")})${after}`;
  }
  // Splitting at a capture group puts the argument names at the odd indexes.
  return source.split(PLACEHOLDER).map((part, index) => (index % 2 === 1 ? translateValue(values[part]) : escapeText(part))).join("");
}

/**
 * Returns a RegExp that matches the message `key` with the argument `values`. An omitted argument matches any text.
 * Throws if the key or an argument does not exist, so that a renamed message cannot make `doesNotMatch` pass.
 * @param {string} key
 * @param {Record<string, string | number | RegExp>} values
 * @param {"en" | "zh"} language
 */
export function createMessagePattern(key, values = {}, language = "en") {
  const source = getSource(key, language);
  for (const name of Object.keys(values)) assert.ok(source.includes(`{ $${name} }`), `message ${key} has no $${name}`);
  return new RegExp(translateSource(source, values));
}

/** Returns the English text of the message `key`, which has no arguments. */
export function getMessageText(key) {
  const source = getSource(key, "en");
  assert.ok(!source.includes("{"), `message ${key} has arguments`);
  return source;
}

/** Returns a RegExp that matches each of `patterns` in order, with any text between them. */
export const createSequencePattern = (...patterns) => new RegExp(patterns.map(({ source }) => source).join(WILDCARD));

/** Returns a RegExp that matches the message that shows `step` as the current step. */
export const createPositionPattern = (step, language = "en") => createMessagePattern("position", { step }, language);

/** Returns a RegExp that matches the header of the lesson page `page`. */
export const createPageHeaderPattern = (page) => createMessagePattern("page-header", { page });
