import { inLanguage } from "../core/language.js";

export const words = inLanguage(
  {
    pages: "Pages",
    page: (/** @type {number} */ number) => `Page ${number}`,
    size: "Size",
    drawing: "Drawing…",
    noPages: "This has no pages of its own",
    whyNoPages: "It may be empty, have an error, or appear only inside a document.",
  },
  {
    pages: "Strony",
    page: (number) => `Strona ${number}`,
    size: "Rozmiar",
    drawing: "Rysowanie…",
    noPages: "Ten element nie ma własnych stron",
    whyNoPages: "Może być pusty, zawierać błąd albo pojawiać się tylko w dokumencie.",
  },
  {
    pages: "Pages",
    page: (number) => `Page ${number}`,
    size: "Taille",
    drawing: "Dessin en cours…",
    noPages: "Cet élément n’a pas de pages à lui",
    whyNoPages: "Il est peut-être vide, contient une erreur ou ne figure que dans un document.",
  },
);
