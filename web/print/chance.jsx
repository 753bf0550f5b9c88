// One chance in a table, shaded by how likely it is.
import { language } from "../core/language.js";

/** As ways and all ways. @param {string | undefined} text Such as "1/6". */
export function fractionOf(text) {
  const [ways, all = 1n] = (text ?? "0").split("/").map(BigInt);
  return [ways, all];
}

/** @param {{fraction: bigint[], title?: string, note?: string}} props The note stands in place of the fraction. */
export function Chance({ fraction: [ways, all], title, note }) {
  const share = Number(ways) / Number(all);
  return (
    <td style={{ "--share": share }} title={title}>
      {share.toLocaleString(language, { style: "percent" })}
      <small>{note ?? (all > 1n && `${ways}/${all}`)}</small>
    </td>
  );
}
