/** A catalogue with the same keys as another. Its grammar may need a `_named` form where the other's does not. */
export type Translation<T> = {
  readonly [Key in keyof T]: T[Key] extends string ? string : Translation<T[Key]>;
} & { readonly [Key in keyof T & string as `${Key}_named`]?: string };

/** The dotted keys of a catalogue. The `_one` and `_other` forms of a plural share a key, chosen by `count`. */
export type KeyOf<T> = {
  [Key in keyof T & string]: T[Key] extends string
    ? Key extends `${infer Stem}_${'one' | 'other'}`
      ? Stem
      : Exclude<Key, `${string}_${'touch' | 'named'}`>
    : `${Key}.${KeyOf<T[Key]>}`;
}[keyof T & string];
