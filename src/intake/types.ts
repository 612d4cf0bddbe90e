/** The text of one order sheet, taken out of a file, an archive or an e-mail. */
export interface SheetText {
  /** The path as given; inside an archive or e-mail, followed by `/` and the member's name. */
  name: string;
  /** Tables come as `| a | b |` rows and automatic numbers as typed numbers. */
  text: string;
  /** The file is this text and nothing else, so its lines are the file's lines and it can be fixed in place. */
  isPlainText: boolean;
  /** Where a person finds each stretch of a document ("page 2", "table 1, row 3"), in order of the line it starts at. */
  landmarks: { line: number; place: string }[];
  /** Text left out as a quoted reply or a covering note. The caller points out any orders in it. */
  leftOut: { place: string; text: string }[];
  /** From an e-mail's headers; `sent` is ISO 8601. */
  sender?: string;
  sent?: string;
}

/** A file that could not be read, and why, in words for the organiser. */
export interface Unreadable {
  name: string;
  cause: string;
}

export interface Intake {
  sheets: SheetText[];
  unreadable: Unreadable[];
}
