// Stands in for the few parts of Cocos Creator that the example uses.
import { readFile } from "node:fs";

export const Component = Object;
export const Label = "Label";
export const BufferAsset = "BufferAsset";

const decorator = () => () => {};
export const _decorator = { ccclass: decorator, property: decorator };

export const resources = {
  load(path, _type, done) {
    readFile(`assets/resources/${path}.bin`, (error, bytes) => done(error, { buffer: () => new Uint8Array(bytes).buffer }));
  },
};
