// A module of its own, so that only a file that is not plain SGF in UTF-8 downloads the other readers.
export { readRecords } from "@hinoki-go/rules/files";
