import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { diagram, quiz, test } from "./support/phone.ts";
import { Desktop, numberedPairs } from "./support/programs.ts";

test("A pasted page is mended in the preview, studied, undone and exported", async ({
  phone,
  page,
}) => {
  await phone.preview(`${quiz}\n3. Which has no key?\nA. first\nB. second\n`);
  await phone.sees("3 notes, 3 new, 1 to check");
  await page.reload();
  await page.getByRole("checkbox", { name: "second" }).tap();
  await phone.sees(/^3 notes, 3 new$/);
  await phone.tap("Add 3 notes");
  await phone.tap("Study");
  await expect(page.getByText("It tends to")).toHaveCount(0);
  await phone.tap("ReLU");
  await phone.sees("× Wrong");
  await expect(page.locator(".katex")).toBeVisible();
  await phone.tap("Undo");
  await phone.tap("tanh");
  await phone.tap("Easy");
  await phone.sees("Which are losses?");
  await page.reload();
  await phone.tap("MSE");
  await phone.tap("Hinge");
  await phone.tap("Check");
  await phone.tap("Good");
  await phone.tap("second");
  await phone.tap("Good");
  await phone.sees("Done for today");
  await page.goBack();
  await phone.sees("3 cards due tomorrow");
  await phone.open("decks");
  await phone.unfold("Export all decks");
  const desktop = new Desktop();
  desktop.run("import", await phone.download(/^Export$/));
  expect(desktop.run("stats")).toMatchObject({ notes: 3, reviews: 3 });
});

test("Each kind of note is written and answered", async ({ phone, page }) => {
  await phone.open("add");
  await phone.fill("Question", "The output layer's activation");
  await phone.fill("Answer", "softmax");
  await page.getByLabel("Type the answer").tap();
  await phone.tap("Add the note");
  await phone.tap("Cloze");
  await page.getByLabel("Type the answer").uncheck();
  await phone.fill("Text", "Loss falls as $N^{ {{c1::-0.076}} }$");
  await phone.tap("Add the note");
  await phone.tap("Ordering");
  await phone.fill("Question", "Order them.\n- tokenize\n- embed");
  await phone.tap("Add the note");
  await phone.tap("Occlusion");
  await phone.choose("Add a picture", new Desktop().write("a.svg", diagram));
  await page.locator(".canvas img").dragTo(page.locator(".canvas"), {
    sourcePosition: { x: 20, y: 20 },
    targetPosition: { x: 150, y: 140 },
  });
  await phone.tap("Add the note");

  await phone.tap("Today");
  await phone.tap("Study");
  await phone.fill("Your answer", "Softmax");
  await page.keyboard.press("Enter");
  await phone.sees("You typed it right");
  await phone.tap("Good");
  await expect(page.locator(".katex")).not.toContainText("076");
  await phone.tap("Show answer");
  await expect(page.locator(".katex")).toContainText("076");
  await phone.tap("Good");
  for (const name of ["tokenize", "embed", "Check", "Good"]) {
    await phone.tap(name);
  }
  await expect(page.locator("polygon.asked")).toBeVisible();
  await phone.tap("Show answer");
  await expect(page.locator("polygon.revealed")).toBeVisible();
});

test("A card is found and edited, and Back retraces the steps", async ({ phone, page }) => {
  await phone.import(numberedPairs(60));
  await phone.tap("Browse");
  await page.getByRole("searchbox").fill('"question 42"');
  await phone.sees(/^1 card$/);
  await phone.tap("Question 42?");
  await phone.tap("Edit");
  await phone.fill("Answer", "Everything");
  await phone.tap("Save");
  await phone.sees("About this card");
  await phone.sees("Everything");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue('"question 42"');
  await page.getByRole("searchbox").fill("is:nonsense");
  await phone.sees("That search has a mistake");
});

test("The desktop's keys work, however fast they come", async ({ phone, page }) => {
  await phone.import(numberedPairs(10));
  await phone.sees("10 cards");
  for (const key of ["Enter", ..." 3".repeat(10), "Control+z", " ", "4"]) {
    await page.keyboard.press(key);
  }
  await phone.sees("You studied 10 cards");
});

test("A starter deck, a plan, a check and a mock exam lead to a forecast", async ({
  phone,
  page,
}) => {
  await phone.open();
  await phone.tap("Starter decks");
  await phone.tap(/^Add \d/);
  await phone.sees("Added");
  await phone.tap(/^Exam$/);
  await page.getByLabel("Blueprint").first().selectOption("nca-genl");
  await phone.tap(/^Plan$/);
  await phone.tap("Take a check");
  for (let number = 1; number <= 20; number++) {
    await phone.sees(`Question ${number} of 20`);
    if (number === 5) {
      await page.reload();
      await phone.sees("Question 5 of 20");
    }
    await page.keyboard.press("a");
    await page.keyboard.press("ArrowRight");
  }
  await phone.tap(/^Finish$/);
  // A question that asks for two options is only half answered, if one was drawn.
  await phone.sees(/were unseen|not fully answered/);
  await page.keyboard.press("y");
  await phone.sees("were unseen");
  await phone.tap(/^Exam$/);
  await phone.sees("expected score");
  await phone.open("statistics");
  await phone.sees("answers, 30 days");
});

test("Notes become cards whose blanks a tap moves", async ({ phone }) => {
  await phone.preview("The last part of a run is called the cooldown phase.");
  await phone.tap(/^last$/);
  await expect(phone.page.getByRole("button", { name: "last", pressed: true })).toBeVisible();
  await phone.tap("Add 1 note");
  await phone.sees("Added");
  expect((await phone.copyToDesktop()).run("list")[0].front).toMatch(/\{\{c\d::last\}\}/);
});

test("A file that a browser cannot read says why", async ({ phone }) => {
  const files = new Desktop();
  await phone.open("import");
  await phone.choose("Open a file", files.write("a.pdf", "%PDF-1.4\n"));
  await phone.sees("need a program that a browser lacks");
  await phone.choose(
    "Open a file",
    files.write("b.txt", Buffer.from("Q: Café?\nA: Thé\n", "latin1")),
  );
  await phone.tap(/^Read$/);
  await phone.sees("Café?");
  await phone.tap("Add 1 note");
  await phone.sees("Added");
  await phone.open("decks");
  await phone.unfold("Export all decks");
  await phone.page.getByLabel("Format").selectOption("md");
  expect(readFileSync(await phone.download(/^Export$/), "utf8")).toContain("Thé");
});
