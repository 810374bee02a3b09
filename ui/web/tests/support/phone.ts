import { test as base, expect, type Page } from "@playwright/test";
import { Host } from "./host.ts";
import { Desktop } from "./programs.ts";

/** Uses the app as a person would, by the names of its controls. */
export class Phone {
  page: Page;
  host: Host;

  constructor(page: Page, host: Host) {
    this.page = page;
    this.host = host;
  }

  async open(screen = "") {
    await this.page.goto(`${this.host.address}#/${screen}`);
    await expect(this.page).not.toHaveTitle(/^(Starting|Ebbing)/);
  }

  /** A second tap that came at once would count as half of a double tap. */
  async tap(name: string | RegExp) {
    await this.page.waitForTimeout(260);
    await this.page
      .getByRole("button", { name })
      .or(this.page.getByRole("link", { name }))
      .first()
      .tap();
  }

  async unfold(title: string) {
    await this.page.locator("summary", { hasText: title }).tap();
  }

  async fill(label: string, text: string) {
    await this.page.getByRole("textbox", { name: label }).first().fill(text);
  }

  async sees(text: string | RegExp) {
    await expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }

  async preview(text: string) {
    await this.open("import");
    await this.fill("Paste", text);
    await this.tap("Read the text");
  }

  async import(text: string) {
    await this.preview(text);
    await this.tap(/^Add \d/);
    await this.sees(/^Added/);
  }

  async choose(label: string, file: string) {
    await this.page.getByLabel(label).setInputFiles(file);
  }

  async takePack(file: string) {
    await this.open("copies");
    await this.choose("Open a pack", file);
    await this.sees("Came in");
  }

  /** Taps a button, and returns the path of the file that it saves. */
  async download(name: RegExp) {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    const path = new Desktop().write(saved.suggestedFilename(), "");
    await saved.saveAs(path);
    return path;
  }

  /** Returns a desktop that has all that this copy has. */
  async copyToDesktop() {
    await this.open("copies");
    const copy = new Desktop();
    copy.run("merge", await this.download(/pack of everything/));
    return copy;
  }
}

/** Every test also checks that the app calls no other origin, breaks no policy and throws nothing. */
export const test = base.extend<{ host: Host; phone: Phone }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  host: async ({}, use) => {
    const host = await new Host().start();
    await use(host);
    host.stop();
  },
  phone: async ({ page, context, host }, use) => {
    const faults: string[] = [];
    context.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(new URL(host.address).origin)
      ) {
        faults.push(request.url());
      }
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) {
        faults.push(message.text());
      }
    });
    await use(new Phone(page, host));
    expect(faults).toEqual([]);
  },
});

export const quiz = `1. Which activation is bounded?
A. ReLU
B. tanh
C. GELU
Answer: B
Explanation: It tends to $\\pm 1$.

2. Which are losses? Choose two.
A. MSE
B. Adam
C. Hinge
Answer: A, C
`;

export const diagram =
  "<svg xmlns='http://www.w3.org/2000/svg' width='300' height='150'><circle cx='75' cy='75' r='50'/></svg>";
