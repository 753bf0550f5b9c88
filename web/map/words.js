import { inLanguage } from "../core/language.js";
import { en } from "./words.en.js";
import { fr } from "./words.fr.js";
import { pl } from "./words.pl.js";

export const words = inLanguage(en, pl, fr);
