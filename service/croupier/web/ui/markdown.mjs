// Users' text inside Markdown, for a wiki or for Discord.

const ZERO_WIDTH_SPACE = "\u200b";

/** Text on one line that no reader takes as markup, a mention or a link. @param {string} text */
export function plain(text) {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>|#~&$]|^[-+]/g, "\\$&")
    .replace(/^(\d+)([.)]) /, "$1\\$2 ")
    .replace(/@|:(?=\/\/)|\b(?:www|discord)(?=\.\w)/gi, `$&${ZERO_WIDTH_SPACE}`); // Discord ignores a backslash there.
}
