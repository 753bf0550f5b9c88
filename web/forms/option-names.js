// Each option's name, and its English, Polish and French labels.

export const optionNames = `
accent | Accent | Akcent | Accent
across | Across | W poprzek | En travers
address | Address | Adres | Adresse
advance | Advance after combat | Zajęcie pola po walce | Avance après combat
against | Against | Przeciw | Contre
aid | Player aids | Pomoce gracza | Aides de jeu
align | Align | W poziomie | Alignement
allies | Allies | Sojusznicy | Alliés
allow | Warnings to allow | Wyciszone ostrzeżenia | Avertissements tolérés
along | Runs along | Biegnie przez | Suit
angle | Angle | Kąt | Angle
angles | Angles | Kąty | Angles
answers | Show answers | Pokaż odpowiedzi | Afficher les réponses
arc | Radius of the arc | Promień łuku | Rayon de l’arc
area | Area | Obszar | Zone
around | Flows round layers | Opływa warstwy | Contourne les calques
around_gap | Gap from them | Odstęp od nich | Écart avec eux
arrives | Arrives in turn | Wchodzi w turze | Arrive au tour
arrow | Arrows | Strzałki | Flèches
at | At | Miejsce | Emplacement
attack | Attack | Atak | Attaque
attack_seconds | Seconds for an attack | Sekundy na atak | Secondes par attaque
back | Design of the back | Projekt rewersu | Maquette du verso
back_offset | Shift of the backs | Przesunięcie rewersów | Décalage des versos
bank | Banks | Brzegi | Berges
base | Depth of the base | Głębokość podstawki | Profondeur du socle
bleed | Bleed | Spad | Fond perdu
blocking | Trait that blocks sight | Cecha zasłaniająca | Trait qui cache la vue
blur | Blur | Rozmycie | Flou
board | Map | Mapa | Plateau
bold | Bold | Pogrubienie | Gras
box | Position and size | Położenie i rozmiar | Position et taille
bridges | Bridges | Mosty | Ponts
bullet | Bullet | Punktor | Puce
by | Count by | Licz według | Compter par
by_distance | Column of distances | Kolumna odległości | Colonne des distances
callout | Notes | Objaśnienia | Annotations
campaign | Campaign | Kampania | Campagne
canvas | Drawn for size | Rozmiar projektu | Format de conception
cap | Line ends | Końce linii | Extrémités
cards | Cards | Karty | Cartes
case | Case | Wielkość liter | Casse
cases | Circumstances | Okoliczności | Circonstances
cell | Cell size | Rozmiar pola | Taille des cases
cells | Cells | Pola | Cases
change | Changes | Zmiany | Modifications
clip | Crop to shape | Przytnij do | Découpe
colour | Colour | Kolor | Couleur
colours | Colours | Kolory | Couleurs
column | Columns | Kolumny | Colonnes
columns | Columns | Kolumny | Colonnes
combine | Every combination of | Wszystkie kombinacje | Toutes les combinaisons
concealing | Trait that conceals | Cecha ukrywająca | Trait qui dissimule
contents | Contents | Spis treści | Sommaire
copies | Copies of one sheet | Kopie jednego arkusza | Copies d’une planche
count | Quantity | Liczba | Quantité
count_column | Column of quantities | Kolumna z liczbą sztuk | Colonne des quantités
counters | Counters | Żetony | Pions
cover | Cover | Okładka | Couverture
credits | Credits | Autorzy | Auteurs
crop | Show only between | Pokaż tylko między | Recadrer entre
crossing | Crossing | Przeprawa | Franchissement
crown | Treetops | Korony drzew | Feuillage
crown_edge | Edge of treetops | Obrys koron | Bord du feuillage
cut_lines | Cutting lines | Linie cięcia | Traits de coupe
d | Outline (SVG) | Kontur (SVG) | Tracé (SVG)
dash | Dashes | Kreskowanie | Tirets
data | Data file | Plik z danymi | Fichier de données
date | Date | Data | Date
defaults | Default values | Wartości domyślne | Valeurs par défaut
defence | Defence | Obrona | Défense
description | Description | Opis | Description
destroyed | Units destroyed | Zniszczone oddziały | Unités détruites
diagonals | Diagonals | Przekątne | Diagonales
dice | Dice | Kości | Dés
direction | Direction | Kierunek | Sens
distinct | One for each | Po jednym na | Un seul par
document | Documents | Dokumenty | Documents
down | Down | W pionie | En hauteur
downhill | Only downhill | Tylko z góry | Seulement vers le bas
draw | Look | Wygląd | Aspect
duplex | Two-sided printing | Druk dwustronny | Recto verso
each | For each row of | Dla wierszy z | Par ligne de
echelon | Unit size | Szczebel | Échelon
echelon_colour | Size mark’s colour | Kolor szczebla | Couleur de l’échelon
edge | Edge | Krawędź | Bord
encoding | Text encoding | Kodowanie znaków | Encodage
equals | Equals | Równa się | Égal à
every | Every row of | Każdy wiersz z | Chaque ligne de
example | Example | Przykład | Exemple
expect | Checks | Sprawdzenia | Vérifications
extends | Based on | Na podstawie | Basé sur
face | Face | Strona | Face
fallback | Picture if there is none | Obraz zastępczy | Image de remplacement
field | Field | Pole | Champ
fields | Shared values | Wspólne wartości | Valeurs communes
figure | Figure | Ilustracja | Figure
file | Picture | Obrazek | Image
fill | Fill | Wypełnienie | Remplissage
finished | The scan is the map | Skan jest mapą | Le fond est le plateau
first | First number | Pierwszy numer | Premier numéro
first_column | First column | Pierwsza kolumna | Première colonne
first_row | First row | Pierwszy wiersz | Première rangée
fit | Fit | Dopasowanie | Ajustement
flip | Flip | Odbicie | Miroir
focus | Point to keep in view | Punkt kadrowania | Point à garder visible
fold | Folding | Składanie | Pliage
font | Font | Czcionka | Police
footer | Footer | Stopka | Pied de page
for | For the deck | Na talię | Pour le paquet
forces | Forces | Wojska | Forces
format | File format | Format pliku | Format du fichier
frame | Frame | Ramka | Cadre
from | From | Z | Depuis
furrow | Furrows | Bruzdy | Sillons
games | Other games | Inne gry | Autres jeux
gap | Gap | Odstęp | Écart
glow | Glow | Poświata | Halo
grid | Grid | Siatka | Grille
grid_origin | First piece at | Pierwszy element w punkcie | Première pièce à
grid_width | Grid lines | Grubość siatki | Trait de la grille
group | Grouped under | Nagłówek grupy | Titre du groupe
group_by | Group by | Grupuj według | Grouper par
grow | Grow to fill | Powiększanie | Agrandir
hand | Cards in a hand | Kart na ręce | Cartes en main
header | Headings | Nagłówki | En-têtes
heading | Heading | Nagłówek | En-tête
heading_font | Font of headings | Czcionka nagłówków | Police des titres
height | Height | Wysokość | Hauteur
heights | Heights count | Liczy się wysokość | La hauteur compte
held | Objectives held | Zajęte cele | Objectifs tenus
hill | High ground | Wzniesienie | Hauteurs
hills | Hills | Wzgórza | Collines
hyphenate | Hyphenate | Dziel wyrazy | Césure
icon | Icon | Ikona | Icône
icon_offset | Shift of icons | Przesunięcie ikon | Décalage des icônes
icon_sets | Icon sets | Zestawy ikon | Jeux d’icônes
icon_size | Size of icons | Rozmiar ikon | Taille des icônes
icons | Icons | Ikony | Icônes
id | Name | Nazwa | Nom
image | Picture | Obrazek | Image
image_names | Names of images | Nazwy obrazów | Noms des images
impassable | Impassable | Nie do przejścia | Infranchissable
include | Ready-made parts | Gotowe części | Éléments prêts à l’emploi
ink | Ink | Tusz | Encre
ink_limit | Ink limit (%) | Limit farby (%) | Taux d’encrage maximal (%)
inner | Star depth | Wcięcie gwiazdy | Creux de l’étoile
inset | Inset | Wcięcie | Retrait
instead_of | Instead of | Zamiast | À la place de
italic | Italic | Kursywa | Italique
justify | Justify | Justuj | Justifier
key | Letter on the map | Znak na mapie | Lettre sur la carte
kit | In the full kit | W komplecie do druku | Dans le kit complet
label | Label | Napis | Inscription
labels | Letters on cells | Litery na polach | Lettres des cases
landmark | Landmarks | Obiekty | Repères
landscape | Landscape | Poziomo | Paysage
language | Language | Język | Langue
languages | Languages | Języki | Langues
large_print | Large print | Duży druk | Gros caractères
last | Last number | Ostatni numer | Dernier numéro
layer | Layers | Warstwy | Calques
layout | Layout | Układ | Mise en page
left_out | Rules left out | Pominięte zasady | Règles ignorées
legend | Legend | Legenda | Légende
letter_spacing | Letter spacing | Odstęp liter | Interlettrage
level | Height | Wysokość | Altitude
line | Rivers and roads | Rzeki i drogi | Rivières et routes
line_height | Line spacing | Interlinia | Interligne
links | Links | Połączenia | Liaisons
logo | Logo | Logo | Logo
lookup | Sides and other lists | Strony i inne listy | Camps et autres listes
margin | Margin | Margines | Marge
marker | Marker | Znacznik | Marqueur
markers | Objective markers | Znaczniki celów | Marqueurs d’objectif
marking | Markings | Oznaczenia | Marquages
marks | Cutting marks | Znaczniki cięcia | Repères de coupe
markup | Bold and icons | Style i ikony | Gras et icônes
marsh | Marsh | Bagno | Marais
max | At most | Najwyżej | Au plus
meanings | Meanings of the results | Znaczenie wyników | Sens des résultats
mechanic | Mechanic | Mechanika | Mécanique
min | At least | Co najmniej | Au moins
min_size | Smallest size | Najmniejszy rozmiar | Taille minimale
modules | Made of maps | Złożona z map | Composé des plateaux
motif | Motif | Wzór | Motif
move | Movement | Ruch | Mouvement
move_and_attack | Move and attack | Ruch i atak | Mouvement et attaque
move_seconds | Seconds for a move | Sekundy na ruch | Secondes par mouvement
museum | Museum | Muzeum | Musée
name | Name | Nazwa | Nom
name_at | Place of the name | Miejsce nazwy | Place du nom
needs | Players also need | Potrzebne będą też | Il faut aussi
net | Things to fold | Do złożenia | Patrons à plier
north | North | Północ | Nord
note | Note in the margin | Uwaga na marginesie | Note en marge
number | Cell numbers | Numery pól | Numéros des cases
numbering | Numbering | Numeracja | Numérotation
numbers | Cell numbers | Numery pól | Numéros des cases
objective | Objectives | Cele | Objectifs
objectives | Objectives of map | Cele z mapy | Objectifs du plateau
objects | Tiled’s objects | Obiekty z Tiled | Objets de Tiled
oblique | Oblique numbering | Numeracja ukośna | Numérotation oblique
odds | Odds | Szanse | Probabilités
offset | Offset | Przesunięcie | Décalage
omit | Cells left out | Pominięte pola | Cases omises
one_of | One of | Jedna z wartości | Parmi
one_step | Always one cell | Zawsze o jedno pole | Toujours une case
onto | Trait of the target’s terrain | Cecha terenu celu | Trait du terrain de la cible
opacity | Opacity | Krycie | Opacité
orders | Orders in a turn | Rozkazy na turę | Ordres par tour
orientation | Orientation | Orientacja | Orientation
origin | Count from | Licz od | Compter depuis
outline | Outline | Obrys | Contour
outline_width | Outline width | Grubość obrysu | Largeur du contour
outlines | Outlines | Obrysy | Contours
padding | Padding | Margines wewn. | Marge interne
pages | Must fit pages | Limit stron | Pages au plus
panel | Panels | Panele | Panneaux
paper | Paper | Papier | Papier
paragraph_spacing | Between paragraphs | Między akapitami | Entre les paragraphes
part | Parts | Części | Éléments
pattern | Pattern | Deseń | Motif
place | Set-up | Rozstawienie | Mise en place
play | Rules for the computer | Zasady dla komputera | Règles pour l’ordinateur
point | Points | Punkty | Points
point_size | Point size | Rozmiar punktu | Taille des points
points | Points | Punkty | Points
print | Paper and printer | Papier i drukarka | Papier et imprimante
punchboard | Punchboard size | Rozmiar wypraski | Format de la planche à détacher
radial | From the centre | Od środka | Depuis le centre
radius | Radius | Promień | Rayon
raised | Raised | Indeks górny | En exposant
range | Range | Zasięg | Portée
repeat | Repeat | Powtórzenia | Répétitions
replace | Replacements in texts | Zamienniki w tekstach | Remplacements dans les textes
resolution | Pixels to an inch | Pikseli na cal | Pixels par pouce
results | Table of results | Tabela wyników | Table des résultats
retreat | Retreats | Odwroty | Retraites
road | Road | Droga | Route
road_bonus | Trait of a road’s bonus | Cecha premii za drogę | Trait du bonus de route
role | To save ink | Rola w druku | Rôle à l’impression
roof | Roofs | Dachy | Toits
roster | List of unit kinds | Lista rodzajów wojsk | Liste des types d’unité
rotate | Rotation | Obrót | Rotation
row_height | Row height | Wysokość wiersza | Hauteur de ligne
rows | Rows | Wiersze | Lignes
run_off | Runs off the map | Wychodzi poza mapę | Sort du plateau
run_up | Run-up | Rozbieg | Élan
scale | Scale | Skala | Échelle
scale_x | Stretch across | Korekta wszerz | Correction en largeur
scale_y | Stretch down | Korekta wzdłuż | Correction en hauteur
scan | Scan | Skan | Fond numérisé
scenario | Scenario | Scenariusz | Scénario
set | Other settings | Inne ustawienia | Autres réglages
set_up_minutes | Minutes to set up | Minuty na rozstawienie | Minutes de mise en place
setup | Set-up | Rozstawienie | Mise en place
shadow | Shadow | Cień | Ombre
shape | Shape | Kształt | Forme
sheet | Sheet | Arkusz | Feuille
shift | Column shift | Przesunięcie kolumn | Décalage de colonnes
shifted | Shifted columns | Przesunięte kolumny | Colonnes décalées
show | Show the name | Pokaż nazwę | Afficher le nom
side | Side | Strona | Camp
sides | Sides | Boki | Côtés
size | Size | Rozmiar | Taille
slope | Slopes | Zbocza | Pentes
slowing | Trait that slows | Cecha spowalniająca | Trait qui ralentit
small_caps | Small capitals | Kapitaliki | Petites capitales
source | Text file | Plik z tekstem | Fichier du texte
space | Marked spaces | Oznaczone pola | Cases marquées
stacking | Pieces to a cell | Żetonów na polu | Pions par case
standees | Standees | Figurki | Silhouettes
standing | Held only while stood on | Trzeba stać na polu | Tenu seulement si occupé
starter | Side that starts | Kto zaczyna | Camp qui commence
step | Step | Krok | Pas
step_points | Points for a step | Punkty za stopień siły | Points par pas de perte
steps | Column of steps | Kolumna stopni siły | Colonne des pas de pertes
stock | Print it on | Na czym drukować | Support conseillé
straight | Straight line on | Linia prosta na | Ligne droite sur
strength | Strength | Siła | Force
stroke | Line | Linia | Trait
stroke_width | Line width | Grubość linii | Épaisseur
style | Text styles | Style tekstu | Styles de texte
subtitle | Subtitle | Podtytuł | Sous-titre
sum | Sum in | Suma w | Somme dans
symbol | Symbol | Symbol | Symbole
symbol_size | Symbol size | Rozmiar symbolu | Taille du symbole
symmetric | Symmetric map | Symetryczna mapa | Plateau symétrique
table | Tables | Tabele | Tableaux
target | Target | Cel | Cible
template | Design | Projekt | Maquette
terrain | Terrain | Teren | Terrain
text | Text | Tekst | Texte
text_size | Text size | Rozmiar tekstu | Taille du texte
texture | Texture | Faktura | Texture
that | Formula that must hold | Formuła do spełnienia | Formule à vérifier
theme | Map theme | Styl mapy | Style de carte
thickness | Card thickness | Grubość karty | Épaisseur d’une carte
through | Through | Przez | Passe par
tile_layers | Tiled’s layers | Warstwy z Tiled | Calques de Tiled
tile_terrain | Terrain of Tiled’s tiles | Teren kafli z Tiled | Terrain des tuiles de Tiled
tiled | Map from Tiled | Mapa z Tiled | Carte de Tiled
tiles | Tiles | Kafle | Tuiles
tint | Tint | Zabarwienie | Teinte
title | Title | Tytuł | Titre
to | To | Do | Jusqu’à
tokens | Tokens | Znaczniki | Jetons
top | Top of a hexagon | Góra sześciokąta | Haut de l’hexagone
track | Tracks | Tory | Pistes
traits | Table of terrain traits | Tabela cech terenu | Table des traits de terrain
trees | Trees | Drzewa | Arbres
turn | After turn | Po turze | Après le tour
turns | Turns | Tury | Tours
two_sided | Two-sided | Dwustronnie | Recto verso
type | Kind | Rodzaj | Type
types | What columns hold | Zawartość kolumn | Contenu des colonnes
underline | Underline | Podkreślenie | Souligné
unique | All different | Bez powtórzeń | Tous différents
unit_points | Points for a unit | Punkty za oddział | Points par unité
unless | Except when | Chyba że | Sauf si
valign | Vertically | W pionie | À la verticale
value | Value | Wartość | Valeur
verge | Verges | Pobocza | Bas-côtés
view | Drawn at size | Rozmiar rysunku | Taille du dessin
village | Village | Wieś | Village
water | Water | Woda | Eau
web | On the website | Na stronie WWW | Sur le site
weight | Weight | Grubość | Graisse
when | Only when | Tylko gdy | Seulement si
where | Only rows with | Tylko wiersze z | Seulement les lignes
why | Reason | Powód | Raison
wide | Full width | Na całą szerokość | Pleine largeur
width | Width | Szerokość | Largeur
win | Ways to win | Warunki zwycięstwa | Conditions de victoire
with | Also counts as | Liczy się też jako | Compte aussi comme
wood | Woods | Las | Bois
words | Words | Słowa | Mots
worksheet | Worksheet | Karta pracy | Fiche d’activité
wrap | Wrap lines | Zawijaj | Retour à la ligne
x | X | X | X
y | Y | Y | Y
`;

/** Entries of open tables that the ready-made parts use. They come before an option of the same name. */
export const entryNames = `
first | Side that starts | Kto zaczyna | Camp qui commence
kind | Kinds of unit | Rodzaje wojsk | Types d’unité
mark | Mark | Znak | Marque
published | From the published game | Z wydanej gry | Tiré du jeu publié
rival | Side in the examples | Strona w przykładach | Camp des exemples
rule | Rule | Zasada | Règle
special | Special rule | Zasada specjalna | Règle spéciale
`;
