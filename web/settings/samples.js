// What a new component starts with. It is in the game's language, whatever the page's is.

const en = {
  titles: {
    cards: "Cards",
    counters: "Counters",
    tokens: "Tokens",
    board: "Map",
    rules: "Rules",
    handout: "Handout",
    track: "Track",
    standees: "Standees",
    tiles: "Tiles",
    die: "Die",
    battle: "Forces",
  },
  cards: `name,type,cost,text,image,count
Scout,Ally,1,Look at the top two cards of the deck.,,2
Storm,Event,3,Every player discards a card.,,1
`,
  counters: `Side,Type,Attack,Range,Move,Defence,Count
Blue,infantry,4,2,3,8,4
Blue,artillery,5,5,2,7,1
Red,infantry,4,2,3,8,4
Red,cavalry,5,1,5,8,2
`,
  startHexes: "Start hexes",
  units: { infantry: "Infantry", cavalry: "Cavalry", artillery: "Artillery" },
  columns: /** @type {Record<string, string>} */ ({ name: "name", colour: "colour", count: "count" }),
  tokens: ["Coin", "Wound"],
  standees: ["Hero", "Guard"],
  battleSubtitle: "A battle for two players",
  rules: `# {game.title}

Say in a sentence what the game is about, and who wins.

## Setting up

1. Lay out the pieces.
2. Choose who starts.

## A turn

Say what a player does, step by step.

## The end

Say when the game is over.
`,
  handout: `# {game.title}

*A line to catch the eye*

## What happened

Tell the story here, in a few short paragraphs.

> ### Try it yourself
> Ask for the game at the desk.
`,
};

/** @type {typeof en} */
const pl = {
  titles: {
    cards: "Karty",
    counters: "Żetony",
    tokens: "Znaczniki",
    board: "Mapa",
    rules: "Zasady",
    handout: "Ulotka",
    track: "Tor",
    standees: "Figurki",
    tiles: "Kafle",
    die: "Kostka",
    battle: "Wojska",
  },
  cards: `nazwa,typ,koszt,tekst,obrazek,ilość
Zwiadowca,Sojusznik,1,Obejrzyj dwie wierzchnie karty talii.,,2
Burza,Wydarzenie,3,Każdy gracz odrzuca kartę.,,1
`,
  counters: `Strona,Rodzaj,Atak,Zasięg,Ruch,Obrona,Ilość
Niebiescy,piechota,4,2,3,8,4
Niebiescy,artyleria,5,5,2,7,1
Czerwoni,piechota,4,2,3,8,4
Czerwoni,kawaleria,5,1,5,8,2
`,
  startHexes: "Pola startowe",
  units: { infantry: "Piechota", cavalry: "Kawaleria", artillery: "Artyleria" },
  columns: { name: "nazwa", colour: "kolor", picture: "obrazek", count: "ilość" },
  tokens: ["Moneta", "Rana"],
  standees: ["Bohater", "Strażnik"],
  battleSubtitle: "Bitwa dla dwóch graczy",
  rules: `# {game.title}

Napisz jednym zdaniem, o czym jest gra i kto wygrywa.

## Przygotowanie

1. Rozłóżcie elementy gry.
2. Ustalcie, kto zaczyna.

## Tura

Opisz krok po kroku, co robi gracz.

## Koniec gry

Napisz, kiedy gra się kończy.
`,
  handout: `# {game.title}

*Zdanie, które przyciągnie wzrok*

## Co się wydarzyło

Opowiedz tu całą historię w kilku krótkich akapitach.

> ### Spróbuj swoich sił
> Zapytaj o grę w kasie.
`,
};

/** @type {typeof en} */
const fr = {
  titles: {
    cards: "Cartes",
    counters: "Pions",
    tokens: "Jetons",
    board: "Plateau",
    rules: "Règles",
    handout: "Fiche",
    track: "Piste",
    standees: "Silhouettes",
    tiles: "Tuiles",
    die: "Dé",
    battle: "Armées",
  },
  cards: `nom,type,coût,texte,image,quantité
Éclaireur,Allié,1,Regardez les deux premières cartes du paquet.,,2
Tempête,Événement,3,Chaque joueur défausse une carte.,,1
`,
  counters: `Camp,Type,Attaque,Portée,Mouvement,Défense,Quantité
Bleus,infanterie,4,2,3,8,4
Bleus,artillerie,5,5,2,7,1
Rouges,infanterie,4,2,3,8,4
Rouges,cavalerie,5,1,5,8,2
`,
  startHexes: "Cases de départ",
  units: { infantry: "Infanterie", cavalry: "Cavalerie", artillery: "Artillerie" },
  columns: { name: "nom", colour: "couleur", picture: "dessin", count: "quantité" },
  tokens: ["Pièce", "Dégât"],
  standees: ["Héros", "Garde"],
  battleSubtitle: "Une bataille pour deux joueurs",
  rules: `# {game.title}

Dites en une phrase de quoi parle le jeu, et qui gagne.

## Mise en place

1. Disposez le matériel.
2. Choisissez qui commence.

## Un tour

Décrivez pas à pas ce que fait un joueur.

## Fin de partie

Dites quand la partie se termine.
`,
  handout: `# {game.title}

*Une phrase qui attire l’œil*

## Ce qui s’est passé

Racontez ici l’histoire, en quelques courts paragraphes.

> ### À vous de jouer
> Demandez le jeu à l’accueil.
`,
};

/** @type {Record<string, typeof en | undefined>} */
const samples = { en, pl, fr };

/** @param {string} language */
export const samplesIn = (language) => samples[language] ?? en;
