import { request } from "../core/api.js";
import { tellOf, toast } from "../core/toast.js";
import { Button } from "../kit/controls.jsx";
import { words } from "./words.js";

const outwards = "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6";

/** Opens a file in its own program, or with none the game's folder. @param {{file?: string}} props */
export function OpenButton({ file }) {
  const open = () => request("open", { file }, { body: "" }).then(() => toast(words.opening), tellOf);
  return (
    <Button icon={file ? outwards : "folder"} primary={!!file} onClick={open}>
      {file ? words.openInProgram : words.openFolder}
    </Button>
  );
}
