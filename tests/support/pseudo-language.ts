// A made-up language without Latin letters: whatever word is still legible in it comes from no catalogue.
// Each function stands alone, so that a journey can send its source to the page.

/** The same table in full-width letters. What a text is given stays legible, and so do links and identifiers. */
export function pseudo(table, key = "") {
  const widen = (text) =>
    text.replace(/\]\(.+?\)|[a-z]/gi, (match) =>
      match.length > 1 ? match : String.fromCharCode(match.charCodeAt(0) + 0xfee0),
    );
  if (typeof table === "string") return /^(id|locale)$/.test(key) ? table : widen(table);
  if (typeof table === "function") {
    return (...values) => {
      const said = table(...values);
      const given = values.filter((value) => typeof value === "string" && !/^(black|white)$/.test(value));
      return typeof said === "string"
        ? given.reduce((text, value) => text.replace(widen(value), () => value), widen(said))
        : pseudo(said);
    };
  }
  if (Array.isArray(table)) return table.map((item) => pseudo(item));
  return Object.fromEntries(Object.entries(table).map(([name, part]) => [name, pseudo(part, name)]));
}

/** Each text below `root`, shown or read aloud, that has a Latin word outside the `allowed` phrases. */
export function legibleTexts(root, allowed) {
  const within = (node) => [
    node,
    ...[...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]
      .filter((child) => !/^(style|script|noscript|textarea)$/.test(child.localName))
      .flatMap(within),
  ];
  const spoken = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"];
  const texts = within(root).flatMap((node) =>
    node.nodeType === Node.TEXT_NODE ? [node.data] : spoken.map((name) => node.getAttribute?.(name) ?? ""),
  );
  const longestFirst = allowed.toSorted((a, b) => b.length - a.length);
  const isLegible = (text) =>
    /[a-z]{2}/i.test(longestFirst.reduce((rest, phrase) => rest.replaceAll(phrase, " "), text));
  return [...new Set(texts.filter(isLegible).map((text) => text.trim()))];
}
