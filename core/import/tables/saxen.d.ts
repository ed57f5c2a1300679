// The package has no types. These are the parts that we use.
declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: 'text', listener: (text: string) => void): void;
    parse(xml: string): void;
  }
}
