"""Tells a changed picture from one that another system drew.

Another version of a font or of Poppler moves an edge by a fraction of a pixel. That changes a pixel by the same
fraction of the contrast round it. So a pixel may differ where both pictures have an edge, and hardly at all elsewhere.
An edge that moves keeps its ink, so the mean of a patch may differ much less.
"""

from functools import reduce

from PIL import Image, ImageChops, ImageFilter

# Of 255, in each channel.
COLOUR_TOLERANCE = 6
# The share of the contrast by which a pixel may differ, and by which the mean of a patch may.
PIXEL_SHARE = 0.45
PATCH_SHARE = 0.07
PATCH_RADIUS = 2
# Stored colours are rounded to a multiple of this, which makes their files much smaller.
COLOUR_STEP = 5


def rounded(picture: Image.Image) -> Image.Image:
    return picture.point(lambda level: round(level / COLOUR_STEP) * COLOUR_STEP)


def contrast(picture: Image.Image) -> Image.Image:
    """The range of each channel in a pixel's patch and just outside it, from where an edge may move in."""
    lightest = darkest = picture
    # Several small filters are quicker than one large one.
    for _ in range(PATCH_RADIUS + 1):
        lightest, darkest = lightest.filter(ImageFilter.MaxFilter(3)), darkest.filter(ImageFilter.MinFilter(3))
    return ImageChops.subtract(lightest, darkest)


def beyond(gap: Image.Image, edges: Image.Image, share: float) -> Image.Image:
    return ImageChops.subtract(gap, edges.point(lambda level: COLOUR_TOLERANCE + round(level * share)))


def changed_pixels(expected: Image.Image, new: Image.Image) -> Image.Image:
    """A mask that is white where two pictures of one size differ by more than is tolerated."""
    pixel_gap = ImageChops.difference(expected, new)
    if not pixel_gap.point(lambda level: max(level - COLOUR_TOLERANCE, 0)).getbbox():
        return Image.new("L", new.size)
    mean = ImageFilter.BoxBlur(PATCH_RADIUS)
    patch_gap = ImageChops.difference(expected.filter(mean), new.filter(mean))
    edges = ImageChops.darker(contrast(expected), contrast(new))
    excess = ImageChops.lighter(beyond(pixel_gap, edges, PIXEL_SHARE), beyond(patch_gap, edges, PATCH_SHARE))
    return reduce(ImageChops.lighter, excess.split()).point(lambda level: 255 if level else 0)


def change(expected: Image.Image, new: Image.Image) -> str | None:
    """What has changed, if anything has."""
    if expected.size != new.size:
        return f"its size was {expected.size} and is {new.size}"
    mask = changed_pixels(expected, new)
    if box := mask.getbbox():
        return f"{mask.histogram()[255]} pixels differ, within {box}"
    return None


def difference(expected: Image.Image, new: Image.Image) -> Image.Image:
    """The expected picture, faded, with the changes in red."""
    # Cropping pads the smaller picture with black.
    both = (0, 0, max(expected.width, new.width), max(expected.height, new.height))
    expected, new = expected.crop(both), new.crop(both)
    faded = Image.blend(expected.convert("L").convert("RGB"), Image.new("RGB", expected.size, "white"), 0.7)
    faded.paste("red", mask=changed_pixels(expected, new))
    return faded
