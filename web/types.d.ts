// The JSON protocol between the scripts and the engine. src/web/protocol/ defines the same types in Rust.

/** A run of text. `kind` is a CSS class or, if there is a `commandLine`, the action of a tap on it. */
type Span = [text: string, kind: string, commandLine?: string];
/** A paragraph (`spans`), preformatted `lines`, or the `rows` of a table. */
type TextBlock = { spans?: Span[]; lines?: Span[][]; rows?: Span[][][] };

/** A border is drawn between adjacent cells whose `regionId` differs. */
type BoardCell = [classes: string, label: string, regionId: string];
type BoardView = {
  /** The number of visible cells per side. */
  cellsPerSide: number;
  /** The board coordinates of the top-left visible cell. */
  origin: [row: number, col: number];
  /** Present if only a part of the board is visible. */
  caption?: string | null;
  /** In row-major order. */
  cells: BoardCell[];
  /** The sub-board of the selected call. */
  activeSubBoard: [row: number, col: number, size: number] | null;
  /** Whether the active sub-board is drawn divided into quadrants. */
  isSplit: boolean;
  /** The accessible name for each cell class. */
  ariaLabels: Record<string, string>;
};
/** One stack frame. `index` is 0 for the top frame. `callSite` describes the call at which it is suspended. */
type StackRow = { index: number; text: string; arguments?: string; callSite: string | null; isSelected: boolean };
type StackView = { title: string; rows: StackRow[] };
/** `values` describes the variables of the current line. */
type CodeView = { lines: [lineNumber: number, text: string][]; currentLine: number; flaggedLines: number[]; values?: string | null };
/** The contents of the three panes. A pane with no data is hidden. */
type Panes = { board?: BoardView | null; stack?: StackView | null; code?: CodeView | null };
/** With a `header`, `blocks` replace the main text; without one, they are a message below it. Without `panes`, the panes are unchanged. */
type View = { header?: string | null; panes?: Panes | null; blocks: TextBlock[] };

/** The parameters in the URL fragment of a link to a step. */
type StepLink = { board: string; step?: string; with?: string };

/** An input to the engine. src/web/protocol/event.rs documents each variant. */
type UiEvent =
  | "showBanner" | "listLessons" | "showQuestion" | "toggleLanguage" | "back" | "present" | "replay" | "stop" | "continue" | "cancel"
  | { line: string } | { commands: string } | { seekToStep: string } | { openLink: StepLink }
  | { open: string } | { check: string } | { paste: string } | { tick: number };

/** The kind of answer that the current mode accepts. "hidden" means that another view hides the open question. */
type ExpectedInput =
  | "command" | "nextPage" | "cell" | "quadrant" | "line" | "choice" | "number" | "frame" | "letters" | "tiles" | "program"
  | "navigation" | "studentId" | "hidden";

/** The input that the engine waits for. */
type InputRequest =
  | { kind: "command" | "paste" | "confirmation" }
  /** `progress` is from 0 to 1. */
  | { kind: "job"; progress: number }
  /** `speed` is in steps per second. */
  | { kind: "playback"; speed: number };

type EngineResponse = {
  views: View[];
  request: InputRequest;
  /** Text to put on the command line. */
  prefill: string | null;
  lang: string;
  expected: ExpectedInput;
  /** The number of options of an open multiple-choice question, or 0. */
  optionCount: number;
  /** The name of the open lesson. */
  lesson: string | null;
  /** For homework: the command that saves the submission, and whether the lesson is finished. */
  submission: { command: string; isFinished: boolean } | null;
  /** Whether a trace is being replayed. */
  isReplaying: boolean;
  /** Whether a lesson is being presented as slides. */
  isPresenting: boolean;
  side: number;
  /** The current and the last step number. They are strings because they can exceed 2^53. */
  step: string;
  lastStep: string;
  /** Whether an empty line repeats a move, so that Enter may be held. */
  enterRepeatsMove: boolean;
  /** Whether an export, a replay or a link of this step would reveal the answer to the open question. */
  hidesAnswer: boolean;
  /** False during a tiling or ordering exercise, and while homework waits for a student id. */
  hasTimeline: boolean;
  /** The name of the student who is signed in. */
  student: string | null;
  workDirectory: string;
  hasSignedOut: boolean;
  isLastLinePrivate: boolean;
  hasFailed: boolean;
  /** Whether the student's program failed to load. */
  isProgramRejected: boolean;
  /** The numbers of the lines in the student's program that need a fix. */
  errorLines: number[];
};

/** `prefix` is the command line before its last word, which each of `candidates` can replace. */
type Completions = { prefix: string; candidates: string[] };

/** The lesson or trace that a shared copy of the page opens on load. */
type EmbeddedDocument = { text: string; isPresenting: boolean; isReplaying: boolean };

interface Engine {
  /** Handles one `UiEvent` and returns an `EngineResponse`, both as JSON. */
  handleEvent(eventJson: string): string;
  /** Returns JSON of the `Completions` for the last word of `line`. */
  completeLine(line: string): string;
  /** Returns JSON of the localized labels, by message key. */
  getLabels(): string;
  /** Returns the third-party licence notices. */
  getLicenseNotices(): string;
  /** Returns whether every line of `text` parses as commands. */
  isScript(text: string): boolean;
  /** Returns JSON of a `StepLink` to the current step, unless a student's program or a hidden bug is loaded. */
  getStepLink(): string | undefined;
  /** Returns the source of the last loaded program. */
  getProgramSource(): string | undefined;
  /** Returns the replayed trace, the open lesson, or else the current session as a trace. */
  serializeDocument(): string | undefined;
}

/** The entry point that wasm-bindgen generates. */
declare const wasm_bindgen: ((options: { module_or_path: ArrayBuffer }) => Promise<unknown>) & { Engine: new (locale: string) => Engine };
