import { useEffect, useState } from "preact/hooks";
import { openSource, strangersPack } from "../app/importing";
import { run } from "../app/notices";
import {
  allowedSyncFolder,
  askToPersist,
  isPersistent,
  savePack,
  stopSyncing,
  syncFolder,
  syncThrough,
} from "../app/storage";
import { Failure } from "../engine/client";
import { Button, FileButton } from "../parts/controls";
import { ExportPrompt } from "../parts/ExportPrompt";
import { Page, Panel } from "../parts/Page";
import { useView } from "../parts/useView";
import { counted } from "../parts/words";

function SyncFolder() {
  const [strangers, setStrangers] = useState<FileSystemDirectoryHandle>();
  const folder = syncFolder.value;
  const choose = async () => {
    // The picker rejects when the user closes it.
    const chosen = await window.showDirectoryPicker?.({ mode: "readwrite" }).catch(() => undefined);
    try {
      return chosen ? await syncThrough(chosen) : "";
    } catch (error) {
      if (error instanceof Failure && error.code === "strangers_folder") {
        setStrangers(chosen);
        return "";
      }
      throw error;
    }
  };
  const join = (chosen: FileSystemDirectoryHandle) => {
    setStrangers(undefined);
    return run(syncThrough(chosen, true));
  };
  return (
    <Panel title="A sync folder">
      <p>
        {folder
          ? `Ebbing syncs through “${folder.name}” on Today, while the browser allows it.`
          : "This browser can also use the desktop's sync folder."}
      </p>
      {strangers && (
        <div class="warning stack">
          <p>
            That folder holds notes that share no history with yours. If you join it, you get its
            notes, and everyone who uses it gets yours.
          </p>
          <Button onClick={() => join(strangers)}>Join it</Button>
        </div>
      )}
      <div class="row">
        {folder && (
          <Button keys={["S"]} onClick={() => run(syncThrough(folder))}>
            Sync now
          </Button>
        )}
        <Button keys={["F"]} onClick={() => run(choose())}>
          Choose a sync folder
        </Button>
        {folder && (
          <Button look="quiet" onClick={() => run(stopSyncing())}>
            Stop syncing
          </Button>
        )}
      </div>
    </Panel>
  );
}

function StrangersPack() {
  const dismiss = () => {
    strangersPack.value = undefined;
  };
  return (
    <div role="alert" class="warning stack">
      <p>
        That pack holds notes that share no history with yours. If you join it, you get its notes,
        settings and exam plans, and cannot take that back.
      </p>
      <div class="row">
        <Button onClick={() => openSource({ ...strangersPack.value, join: true })}>Join it</Button>
        <Button onClick={dismiss}>Leave it</Button>
      </div>
    </div>
  );
}

export function Copies() {
  const { view } = useView("today", {});
  useEffect(() => {
    askToPersist();
    allowedSyncFolder();
  }, []);
  const dock = (
    <>
      <FileButton onChoose={(files) => openSource({ files })}>Open a pack</FileButton>
      <Button look="main" keys={["P"]} onClick={() => run(savePack(false))}>
        Save a pack
      </Button>
    </>
  );
  return (
    <Page title="Copies" dock={dock}>
      {strangersPack.value && <StrangersPack />}
      <Panel title="Packs">
        <p>
          A pack is one file that brings another copy up to date. Carry it by any means. On the
          desktop, packs are under Copies.
        </p>
        {view && <p class="bold">{counted(view.unsent, "change")} since the last pack or sync.</p>}
        <Button onClick={() => run(savePack(true))}>Save a pack of everything</Button>
        <p class="dim small">That one is a backup, and can start a new copy.</p>
      </Panel>
      {isPersistent.value ? (
        <p class="dim">
          The browser has agreed to keep your cards. Clearing this site's data still removes them.
        </p>
      ) : (
        <p class="warning">
          ! The browser may clear your cards when space runs short, or after some days away. Add
          Ebbing to your home screen, and save a pack often.
        </p>
      )}
      {window.showDirectoryPicker && <SyncFolder />}
      <ExportPrompt deck="" />
    </Page>
  );
}
