import { study } from "../app/router";
import type { Offer } from "../engine/calls";
import { Button } from "./controls";
import { Panel } from "./Page";

export function Offers({ offers }: { offers: Offer[] }) {
  if (offers.length === 0) {
    return null;
  }
  return (
    <Panel title="Study more">
      <div class="row">
        {offers.map(({ kind, label }) => (
          <Button key={kind} onClick={() => study({ offer: kind })}>
            {label}
          </Button>
        ))}
      </div>
    </Panel>
  );
}
