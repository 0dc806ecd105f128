import { randomInt } from 'node:crypto';

/** 128 short words that a young child can read. */
const WORDS = `ant apple bag ball barn bat bath bed bee bell bike bird boat book boot box bread brick bus cake
  camp cap car card cat cave chair clock cloud coat coin corn crab crow cup desk dish dog doll door drum duck egg
  elf farm fern fish flag fork fox frog game gate gift goat gold grape grass hand hat hen hill horn horse house ice ink
  jam jar jet key king kite lake lamb lamp leaf lemon lion log map milk mint moon moth mouse mud nest net oak owl park
  path pen pie plum pond rain ring river road rock roof rope sand seed sheep shell ship shoe sky snow sock soup star
  sun swan tent tiger town toy train tree van wave wind wolf zoo`.split(/\s+/);

/** Three words and two digits, such as `frog-moon-cake-47`: 27 bits, with no capital and no 0 or 1 to misread. */
export function cardPassword(): string {
  const words = Array.from({ length: 3 }, () => WORDS[randomInt(WORDS.length)]);
  return `${words.join('-')}-${randomInt(2, 10)}${randomInt(2, 10)}`;
}
