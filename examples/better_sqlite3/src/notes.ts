import Database from "better-sqlite3";
import { matchExpression } from "@/match";

export interface Note {
  title: string;
  body: string;
}

export class Notes {
  private readonly db: Database.Database;

  constructor(file: string) {
    this.db = new Database(file);
    this.db.exec(`
      CREATE VIRTUAL TABLE IF NOT EXISTS notes USING fts5(
        title, body,
        tokenize = 'unicode61 remove_diacritics 2'
      )`);
  }

  add(id: number, { title, body }: Note): void {
    this.db.prepare("INSERT INTO notes (rowid, title, body) VALUES (?, ?, ?)").run(id, title, body);
  }

  search(typed: string): { id: number; score: number }[] {
    const expression = matchExpression(typed);
    const sql = "SELECT rowid AS id, -bm25(notes, 5, 1) AS score FROM notes WHERE notes MATCH ? ORDER BY 2 DESC LIMIT 50";
    return expression ? this.db.prepare<[string], { id: number; score: number }>(sql).all(expression) : [];
  }

  close(): void {
    this.db.close();
  }
}
