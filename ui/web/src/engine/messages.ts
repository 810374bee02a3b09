/** What the page sends to the worker. */
export interface Request {
  name: string;
  args: object;
  /** The call finds these by its argument `paths`. */
  files?: File[];
  /** The call writes a file of this name, which comes back with the reply. */
  output?: string;
  /** The call syncs through this folder. */
  folder?: FileSystemDirectoryHandle;
}

export type FailureCode =
  | "other"
  | "damaged"
  | "unsaved"
  | "unknown_encoding"
  | "needs_program"
  | "pack_lacks_history"
  | "strangers_folder"
  | "strangers_pack"
  | "no_storage"
  | "crashed";

/** The worker answers each request in turn. */
export interface Reply {
  value?: unknown;
  file?: File;
  error?: { code: FailureCode; message: string };
}
