export { PackError } from "./errors";
export type { PackErrorKind } from "./errors";
export type { Bytes } from "./pack";
export type { Signature } from "./signature";
export type { Plain, Table } from "./table";
export { tablesOfAsyncLoader, tablesOfBundle, tablesOfLoader } from "./tables";
export type { AsyncLoader, Loader, TableSet } from "./tables";
export { readPackManifest } from "./updates";
export type { PackListing, PackManifest } from "./updates";
