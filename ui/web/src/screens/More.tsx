import { Link } from "../parts/controls";
import { Page } from "../parts/Page";

export function More() {
  return (
    <Page title="More">
      <section class="panel list">
        <Link to="import">Import</Link>
        <Link to="copies">Copies: packs, sync and export</Link>
        <Link to="decks">Decks</Link>
        <Link to="statistics">Statistics</Link>
        <Link to="settings">Settings</Link>
      </section>
    </Page>
  );
}
