declare module "compiled-engine" {
  export interface Stream {
    node: FileNode;
  }

  type Transfer = (
    stream: Stream,
    buffer: Int8Array,
    offset: number,
    length: number,
    position: number,
  ) => number;

  /** A file or folder of Emscripten's file system in memory, as far as Ebbing uses it. */
  export interface FileNode {
    usedBytes: number;
    node_ops: {
      mknod(parent: FileNode, name: string, mode: number, device: number): FileNode;
      unlink(parent: FileNode, name: string): void;
      setattr(node: FileNode, attributes: { size?: number }): void;
    };
    stream_ops: { read: Transfer; write: Transfer; fsync?(): number };
  }

  export interface FileSystem {
    ErrnoError: new (errno: number) => Error;
    lookupPath(path: string): { node: FileNode };
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, data: string | Uint8Array): void;
    unlink(path: string): void;
  }

  export interface Engine {
    FS: FileSystem;
    _ebbing_call(name: number, args: number): number;
    _free(pointer: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
  }

  export default function createEngine(): Promise<Engine>;
}

// These parts of the File System API are missing from TypeScript's library for pages.

interface FileSystemSyncAccessHandle {
  read(buffer: ArrayBufferView, options: { at: number }): number;
  write(buffer: ArrayBufferView, options: { at: number }): number;
  truncate(size: number): void;
  getSize(): number;
  flush(): void;
}

interface FileSystemFileHandle {
  createSyncAccessHandle(): Promise<FileSystemSyncAccessHandle>;
}

interface FileSystemDirectoryHandle {
  queryPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
}

interface Window {
  showDirectoryPicker?(options: { mode: "readwrite" }): Promise<FileSystemDirectoryHandle>;
}
