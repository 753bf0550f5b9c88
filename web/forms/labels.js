/** What an option is called in the page's language. @param {string} name */
export const labelOf = (name) => name;
/** What one of an option's choices, a layer's type or a kind of component is called. @param {string} name */
export const choiceLabel = (name) => name;
