// A question that the app must have answered before it can go on.

export interface Question<Answer extends string = string> {
  title: string;
  paragraphs: string[];
  list?: string[];
  /** From left to right. Enter takes the last, unless it is a dangerous one. */
  answers: { value: Answer; label: string; tone?: 'primary' | 'danger' }[];
}

let open: { question: Question; answer(value: string | null): void } | null = $state.raw(null);

export function openQuestion(): typeof open {
  return open;
}

/** Null if the person cancels, or if another question comes first. */
export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer | null> {
  open?.answer(null);
  return new Promise((resolve) => {
    open = {
      question,
      answer(value) {
        if (open?.question === question) open = null;
        resolve(value as Answer | null);
      },
    };
  });
}

export async function confirmLoss(title: string, text: string, label: string): Promise<boolean> {
  return (
    (await ask({ title, paragraphs: [text], answers: [{ value: 'yes', label, tone: 'danger' }] })) !== null
  );
}
