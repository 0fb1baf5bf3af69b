// What the address of an embedded game asks for.

// The rules of play, which import this by way of the texts, also run outside a browser.
const query = new URLSearchParams(globalThis.location?.search);

export const isEmbedded = query.has("embed");

// A shared link has its puzzle after the #.
const parameters = new URLSearchParams(isEmbedded ? [...query, ...new URLSearchParams(location.hash.slice(1))] : []);
const code = parameters.get("puzzle") ?? undefined;
const collection = code === undefined ? (parameters.get("collection") ?? undefined) : undefined;

export const link = {
  app: parameters.get("app") ?? undefined,
  code,
  collection,
  isDaily: code === undefined && collection === undefined && parameters.has("daily"),
  date: parameters.get("date") || undefined,
  level: {
    variant: parameters.get("variant") ?? "classic",
    size: Number(parameters.get("size") ?? 9),
    difficulty: parameters.get("difficulty") ?? "easy",
  },
};

/** Otherwise any puzzle of the level will do. */
export const namesPuzzle = code !== undefined || collection !== undefined || link.isDaily;
