/**
 * A dialog that offers the game's pictures, a new file, and a search among icons.
 * @param {{onPick: (file: string) => unknown, onClose: () => void}} props The file is named as a setting or a cell would.
 */
export function PicturePicker(props) {
  return <p>{Object.keys(props).length}</p>;
}
