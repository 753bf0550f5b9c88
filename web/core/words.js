import { inLanguage } from "./language.js";

export const words = inLanguage(
  {
    noAnswer: "the studio has stopped. Leave this page open, start Punchboard again, and try once more.",
    undoneMeanwhile: "That had just been undone, so there was nothing to change.",
    changedMeanwhile: "Nothing was changed, because the file has been changed in another program meanwhile.",
    notSaved: (/** @type {string} */ reason) => `Not saved: ${reason}`,
    failed: (/** @type {string} */ reason) => `That failed: ${reason}`,
    tooLarge: (/** @type {string} */ name) => `${name} is larger than the limit of 64 MiB.`,
    copied: (/** @type {string} */ what) => `Copied: ${what}`,
    notCopied: "The browser did not allow copying.",
  },
  {
    noAnswer: "pracownia została zatrzymana. Nie zamykaj tej strony, uruchom znów Punchboard i spróbuj ponownie.",
    undoneMeanwhile: "To zostało właśnie cofnięte, więc nie było czego zmienić.",
    changedMeanwhile: "Niczego nie zmieniono, bo plik został w tym czasie zmieniony w innym programie.",
    notSaved: (reason) => `Nie zapisano: ${reason}`,
    failed: (reason) => `Nie udało się: ${reason}`,
    tooLarge: (name) => `Plik ${name} przekracza limit 64 MiB.`,
    copied: (what) => `Skopiowano: ${what}`,
    notCopied: "Przeglądarka nie pozwoliła na kopiowanie.",
  },
  {
    noAnswer: "l’atelier s’est arrêté. Laissez cette page ouverte, relancez Punchboard et réessayez.",
    undoneMeanwhile: "Cela venait d’être annulé : il n’y avait rien à modifier.",
    changedMeanwhile: "Rien n’a été modifié, car le fichier a changé entre-temps dans un autre programme.",
    notSaved: (reason) => `Non enregistré : ${reason}`,
    failed: (reason) => `Échec : ${reason}`,
    tooLarge: (name) => `${name} dépasse la limite de 64 Mio.`,
    copied: (what) => `Copié : ${what}`,
    notCopied: "Le navigateur n’a pas autorisé la copie.",
  },
);
