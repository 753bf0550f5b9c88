"""A picture that is a card's whole face, under bleed and with less ink."""

from PIL import Image, ImageChops, ImageDraw, ImageStat

from images.decks import BLUE, GREEN, PIXELS_PER_MM, RED, WHITE, YELLOW, DeckTest, encoded, photograph, quarters, svg

QUARTERS = "".join(
    f"<rect x='{x}' y='{y}' width='31.5' height='44' fill='rgb{colour}'/>"
    for (x, y), colour in zip(((0, 0), (31.5, 0), (0, 44), (31.5, 44)), (RED, GREEN, BLUE, YELLOW))
) + "<circle cx='31.5' cy='44' r='20' fill='white'/>"
GRADIENT = "<linearGradient id='g'><stop/><stop offset='1' stop-color='red'/></linearGradient>"


def brightness(face: Image.Image) -> float:
    return float(ImageStat.Stat(face.convert("L")).mean[0])


class Bleed(DeckTest):
    def test_a_finished_face_keeps_its_size_and_its_edge_runs_on(self) -> None:
        face = quarters()
        ImageDraw.Draw(face).ellipse((115, 240, 515, 640), fill="white")
        files = {
            "a.png": encoded(face, "PNG"),
            "shapes.svg": svg(QUARTERS),
            "more.svg": svg(QUARTERS + GRADIENT + "<circle cx='30' cy='40' r='5' fill='url(#g)'/>"),
        }
        edge = 3 * PIXELS_PER_MM
        for fit in ("contain", "cover", "stretch"):
            self.deck(files, f"fit = '{fit}'")
            for form in ("png", "poppler"):
                for name, bare, bled in zip(files, self.faces(form), self.faces(form, bleed=3), strict=True):
                    with self.subTest(name, fit=fit, form=form):
                        inside = bled.crop((edge, edge, edge + bare.width, edge + bare.height))
                        self.assertLess(brightness(ImageChops.difference(bare, inside)), 1.5)
                        for across, upper, lower in ((0.5, RED, BLUE), (2.9, RED, BLUE), (68.5, GREEN, YELLOW)):
                            for down, colour in ((0.5, upper), (30, upper), (60, lower), (93.5, lower)):
                                self.assert_colour(bled, (across, down), colour)

    def test_a_face_that_is_turned_runs_on_too(self) -> None:
        self.deck({"a.png": encoded(quarters(), "PNG")}, "rotate = 180")
        (face,) = self.faces("png", bleed=3)
        self.assert_colour(face, (1, 1), YELLOW)
        self.assert_colour(face, (68, 93), RED)

    def test_a_faded_face_has_no_seam_at_the_cut(self) -> None:
        self.deck({"a.png": encoded(Image.new("RGB", (630, 880), "black"), "PNG")})
        for form in ("png", "poppler"):
            (face,) = self.faces(form, "--ink", "low", bleed=3)
            lightest, darkest = face.convert("L").crop((10, 200, 60, 201)).getextrema()
            self.assertAlmostEqual(lightest, darkest, delta=4)

    def test_only_a_side_at_the_cut_runs_on(self) -> None:
        self.deck({"wide.png": encoded(quarters((630, 400)), "PNG"), "slim.png": encoded(quarters((750, 1050)), "PNG")})
        wide, slim = self.faces("png", bleed=3)
        self.assert_colour(wide, (1, 35), RED)
        self.assert_colour(wide, (20, 1), WHITE)
        self.assert_colour(wide, (1, 15), WHITE)
        self.assert_colour(slim, (1, 1), RED)

    def test_art_with_a_bleed_of_its_own_shows_it(self) -> None:
        art = Image.new("RGB", (690, 940), GREEN)
        art.paste(RED, (15, 15, 675, 925))
        self.deck({"a.png": encoded(art, "PNG")}, "inset = -3")
        face = self.faces("png", bleed=3)[0]
        self.assert_colour(face, (1, 40), GREEN)
        self.assert_colour(face, (2, 40), RED)


class Ink(DeckTest):
    def test_low_ink_darkens_nothing_of_stacked_pictures(self) -> None:
        panel = Image.new("RGBA", (630, 880), (0, 0, 0, 0))
        panel.paste((255, 250, 240, 255), (40, 40, 590, 600))
        panel.paste((255, 255, 255, 150), (40, 600, 590, 840))
        (self.game / "under.png").write_bytes(encoded(photograph((630, 880)).point(lambda tone: tone // 4), "PNG"))
        files = {
            "clear.png": encoded(panel, "PNG"),
            "opaque.jpg": encoded(Image.new("RGB", (630, 880), (255, 250, 240)), "JPEG"),
            "faded.svg": svg("<g opacity='.9'><rect width='50' height='70' fill='white'/><circle r='9'/></g>"),
        }
        self.deck(files, layers="{ type = 'image', file = 'under.png' }, { type = 'image', file = '{art}' }")
        for form in ("png", "poppler", "mupdf"):
            for name, full, low in zip(files, self.faces(form), self.faces(form, "--ink", "low"), strict=True):
                with self.subTest(name, form=form):
                    self.assertLess(brightness(ImageChops.subtract(full, low)), 0.2)
                    self.assertGreaterEqual(brightness(low), brightness(full))

    def test_dots_keep_a_picture_dark_where_it_was(self) -> None:
        art = Image.new("RGB", (630, 880), "white")
        art.paste((60, 60, 60), (0, 0, 315, 440))
        self.deck({"a.png": encoded(art, "PNG")})
        for form in ("png", "svg", "poppler", "mupdf"):
            with self.subTest(form):
                face = self.faces(form, "--ink", "mono")[0]
                self.assertAlmostEqual(brightness(face.crop((10, 10, 140, 200))), 107, delta=25)
                self.assertEqual(brightness(face.crop((10, 240, 300, 430))), 255)

    def test_a_white_icon_on_a_dark_card_turns_dark(self) -> None:
        icon = Image.new("RGBA", (200, 200))
        ImageDraw.Draw(icon).ellipse((0, 0, 199, 199), fill="white")
        self.deck({"a.png": encoded(icon, "PNG")},
                  layers="{ type = 'rect', fill = '#123' }, { type = 'image', file = '{art}', box = [10, 10, 20, 20] }")
        for ink in ("low", "mono"):
            (face,) = self.faces("png", "--ink", ink)
            self.assertLess(brightness(face.crop((90, 90, 110, 110))), 80)
            self.assert_colour(face, (40, 40), WHITE)

    def test_a_pale_icon_is_outlined_in_mono(self) -> None:
        icon = Image.new("RGBA", (200, 200))
        ImageDraw.Draw(icon).rectangle((50, 50, 149, 149), fill="#ffffe0")
        self.deck({"a.png": encoded(icon, "PNG")}, "box = [10, 10, 20, 20]")
        (face,) = self.faces("png", "--ink", "mono")
        self.assertLess(min(brightness(face.crop((x, 80, x + 1, 120))) for x in range(72, 78)), 160)
