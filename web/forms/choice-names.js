// Each choice, type of layer and kind of component, and its English, Polish and French labels.

export const choiceNames = `
aid | Player aid | Pomoc gracza | Aide de jeu
air-defence | Air defence | Przeciwlotnicze | Défense aérienne
airborne | Airborne | Powietrznodesantowe | Aéroportée
alternate | Every other one | Co drugie | Une sur deux
amphibious | Amphibious | Desantowe | Amphibie
anti-tank | Anti-tank | Przeciwpancerne | Antichar
arc | Arc | Łuk | Arc
armour | Armour | Wojska pancerne | Blindés
army | Army | Armia | Armée
army-group | Army group | Grupa armii | Groupe d’armées
art | Artwork | Ilustracja | Illustration
artillery | Artillery | Artyleria | Artillerie
attack | Attack | Natarcie | Attaque
auto | Automatic | Automatycznie | Automatique
avery-5160 | Avery 5160 (Letter, 67 × 25) | Avery 5160 (Letter, 67 × 25) | Avery 5160 (Letter, 67 × 25)
avery-5163 | Avery 5163 (Letter, 102 × 51) | Avery 5163 (Letter, 102 × 51) | Avery 5163 (Letter, 102 × 51)
avery-5164 | Avery 5164 (Letter, 102 × 85) | Avery 5164 (Letter, 102 × 85) | Avery 5164 (Letter, 102 × 85)
avery-5193 | Avery 5193 (Letter, ⌀ 41) | Avery 5193 (Letter, ⌀ 41) | Avery 5193 (Letter, ⌀ 41)
avery-5194 | Avery 5194 (Letter, ⌀ 64) | Avery 5194 (Letter, ⌀ 64) | Avery 5194 (Letter, ⌀ 64)
avery-5371 | Avery 5371 (Letter, 89 × 51) | Avery 5371 (Letter, 89 × 51) | Avery 5371 (Letter, 89 × 51)
avery-c32011 | Avery C32011 (A4, 85 × 54, 10×) | Avery C32011 (A4, 85 × 54, 10×) | Avery C32011 (A4, 85 × 54, 10×)
avery-c32015 | Avery C32015 (A4, 85 × 54, 8×) | Avery C32015 (A4, 85 × 54, 8×) | Avery C32015 (A4, 85 × 54, 8×)
avery-l7160 | Avery L7160 (A4, 64 × 38) | Avery L7160 (A4, 64 × 38) | Avery L7160 (A4, 64 × 38)
avery-l7165 | Avery L7165 (A4, 99 × 68) | Avery L7165 (A4, 99 × 68) | Avery L7165 (A4, 99 × 68)
avery-l7169 | Avery L7169 (A4, 99 × 139) | Avery L7169 (A4, 99 × 139) | Avery L7169 (A4, 99 × 139)
aviation | Aviation | Lotnictwo | Aviation
back | Back | Rewers | Verso
background | Background | Tło | Fond
battalion | Battalion | Batalion | Bataillon
battlements | Battlements | Blanki | Créneaux
black | Heavy | Bardzo gruba | Très gras
board | Map | Mapa | Plateau
bold | Bold | Gruba | Gras
booklet | Booklet | Broszura | Livret
both | Both | Oba | Les deux
bottom | Bottom | U dołu | En bas
bottom-left | Bottom left | Lewy dolny róg | En bas à gauche
bottom-right | Bottom right | Prawy dolny róg | En bas à droite
box | Box | Pudełko | Boîte
bridge | Bridge | Most | Pont
brigade | Brigade | Brygada | Brigade
butt | Flat | Płaskie | Plates
cards | Cards | Karty | Cartes
cartouche | Cartouche | Kartusz | Cartouche
cavalry | Cavalry | Kawaleria | Cavalerie
cells | Cells | Pola | Cases
centre | Centre | Do środka | Centré
centres | Centres | Środki pól | Centres
chart | Chart | Wykres | Graphique
church | Church | Kościół | Église
circle | Circle | Koło | Cercle
column | Column | Kolumna | Colonne
company | Company | Kompania | Compagnie
compare | Compare | Porównanie | Comparaison
compass | Compass and scale | Róża wiatrów i podziałka | Rose des vents et échelle
contain | Show it whole | Pokaż całość | En entier
contours | Contours | Poziomice | Courbes de niveau
corner | Crosses on corners | Krzyżyki w rogach | Croix aux coins
corps | Corps | Korpus | Corps
counters | Counters | Żetony | Pions
cover | Fill and crop | Wypełnij i przytnij | Remplir et rogner
crop | In the margins | Na marginesach | Dans les marges
cross | Cross-hatching | Kratka | Quadrillage
crosses | Crosses | Krzyżyki | Croix
cutout | Cut-out | Wycinanka | Découpage
d20 | Twenty-sided die | Kość dwudziestościenna | Dé à vingt faces
d6 | Six-sided die | Kość sześcienna | Dé à six faces
division | Division | Dywizja | Division
document | Document | Dokument | Document
dots | Dots | Kropki | Points
draw | Hand of cards | Ręka kart | Main de cartes
edges | Edges | Krawędzie | Bords
ellipse | Ellipse | Elipsa | Ellipse
engineers | Engineers | Saperzy | Génie
even | Even | Parzyste | Paires
falling | Falling | Opadająca | Descendante
false | No | Nie | Non
field | Field | Pole | Champ
fighting | Map of the fighting | Mapa walk | Carte des combats
fit | Fitted | Dopasowany | Ajusté
flat | Flat | Płaska | Plat
fold | Folded | Składane | Plié
folded | Folded | Zwinięty | Replié
forces | Forces | Wojska | Forces
ford | Ford | Bród | Gué
front | Front | Front | Front
full | Full colour | Pełny kolor | Couleur
goal | Goal | Bramka | But
group | Group | Grupa | Groupe
hachures | Hachures | Kreskowanie | Hachures
handout | Handout | Ulotka | Fiche
hatch | Hatching | Kreskowanie | Hachures
headquarters | Headquarters | Sztab | Quartier général
hex | Hexes | Heksy | Hexagones
hexagon | Hexagon | Sześciokąt | Hexagone
highway | Highway | Szosa | Grand-route
hill | Hill | Wzgórze | Colline
horizontal | Left to right | W poziomie | Horizontal
horse-artillery | Horse artillery | Artyleria konna | Artillerie à cheval
image | Picture | Obrazek | Image
infantry | Infantry | Piechota | Infanterie
inn | Inn | Karczma | Auberge
join | To be joined | Do łączenia | À assembler
justify | Justified | Wyjustowany | Justifié
labels | Labels | Podpisy | Cartels
landscape | Landscape | Poziomo | Paysage
layer | Layer | Warstwa | Calque
layers | Layers | Warstwy | Calques
leaflet | Leaflet | Ulotka składana | Dépliant
left | Left | Do lewej | À gauche
left-right | Left to right | Lewa–prawa | Gauche–droite
legend | Legend | Legenda | Légende
light | Light | Cienka | Maigre
line | Line | Linia | Ligne
lines | Lines | Linie | Lignes
lobed | Lobed | Karbowany | Lobé
long | Long edge | Długa krawędź | Bord long
low | Low ink | Oszczędny | Économique
lower | Small letters | Małe litery | Minuscules
maintenance | Maintenance | Remontowe | Maintenance
manor | Manor | Dwór | Manoir
map | Map | Mapa | Carte
marsh | Marsh | Bagno | Marais
mechanised | Mechanised | Zmechanizowane | Mécanisée
medical | Medical | Medyczne | Santé
medium | Medium | Średnia | Moyenne
middle | Middle | Pośrodku | Au milieu
mill | Mill | Młyn | Moulin
modern | Modern | Współczesna | Moderne
mono | Black only | Tylko czarny | Noir seul
mortar | Mortar | Moździerze | Mortier
motorised | Motorised | Zmotoryzowane | Motorisée
mountain | Mountain | Górskie | Montagne
net | Thing to fold | Do złożenia | Patron à plier
none | None | Brak | Aucun
normal | Normal | Zwykła | Normale
odd | Odd | Nieparzyste | Impaires
odds | Odds | Szanse | Probabilités
open | Open | Rozwinięty | Déplié
panel | Panel | Plansza wystawowa | Panneau
path | Path | Ścieżka | Tracé
piece | Piece | Element | Pièce
pieces | Pieces | Elementy | Pièces
plain | Plain | Prosta | Simple
platoon | Platoon | Pluton | Section
points | Points | Punkty | Points
pointy | Pointed | Spiczasta | Pointu
polygon | Polygon | Wielokąt | Polygone
portrait | Portrait | Pionowo | Portrait
poster | Poster | Plakat | Affiche
qr | QR code | Kod QR | Code QR
railway | Railway | Kolej | Voie ferrée
ratio | Ratio of strengths | Stosunek sił | Rapport de forces
reconnaissance | Reconnaissance | Rozpoznanie | Reconnaissance
rect | Rectangle | Prostokąt | Rectangle
rectangle | Rectangle | Prostokąt | Rectangle
regiment | Regiment | Pułk | Régiment
regular | Regular | Podstawowa | Courante
retreat | Retreat | Odwrót | Retraite
right | Right | Do prawej | À droite
ring | Ring | Pętla | Boucle
rising | Rising | Wznosząca | Montante
river | River | Rzeka | Rivière
road | Road | Droga | Route
round | Round | Okrągły | Rond
rounded | Rounded | Zaokrąglony | Arrondi
row | Row | Rząd | Rangée
ruin | Ruin | Ruina | Ruine
rules | Rules | Zasady | Règles
section | Section | Sekcja | Groupe
semibold | Semibold | Półgruba | Demi-gras
short | Short edge | Krótka krawędź | Bord court
shrink | Shrink to fit | Zmniejszaj | Réduire
signals | Signals | Łączność | Transmissions
snake | Snake | Wężyk | Serpentin
spot | Spot | Punkt | Point
squad | Squad | Drużyna | Escouade
square | Square | Kwadrat | Carré
stack | Stack | Stos | Pile
staff | Staff map | Sztabowa | État-major
standees | Standees | Figurki | Silhouettes
stream | Stream | Strumień | Ruisseau
stretch | Stretch | Rozciągnij | Étirer
stripes | Stripes | Pasy | Bandes
supply | Supply | Zaopatrzenie | Ravitaillement
symbol | Unit symbol | Symbol jednostki | Symbole d’unité
table | Table | Tabela | Tableau
teeth | Teeth | Zęby | Dents
terrain | Terrain | Teren | Terrain
text | Text | Tekst | Texte
ticks | Ticks | Kreski | Traits
tiles | Tiles | Kafle | Tuiles
timeline | Timeline | Oś czasu | Chronologie
tokens | Tokens | Znaczniki | Jetons
top | Top | U góry | En haut
top-bottom | Top to bottom | Góra–dół | Haut–bas
top-left | Top left | Lewy górny róg | En haut à gauche
top-right | Top right | Prawy górny róg | En haut à droite
tower | Dice tower | Wieża do kości | Tour à dés
town | Town | Miasto | Ville
track | Track | Tor | Piste
transport | Transport | Transport | Transport
true | Yes | Tak | Oui
turn | Half a turn | Pół obrotu | Demi-tour
typed | As typed | Jak wpisano | Comme saisi
under | Roll under | Rzut poniżej | Jet inférieur
upper | Capitals | Wielkie litery | Majuscules
us-poker | US poker | Poker amerykański | Poker américain
verdict | Computer’s verdict | Ocena komputera | Verdict de l’ordinateur
vertical | Top to bottom | W pionie | Vertical
village | Village | Wieś | Village
water | Water | Woda | Eau
waves | Waves | Fale | Vagues
window | Within a range | W przedziale | Dans un intervalle
wood | Wood | Las | Bois
worksheet | Worksheet | Karta pracy | Fiche d’activité
zigzag | Zigzag | Zygzak | Zigzag
`;
