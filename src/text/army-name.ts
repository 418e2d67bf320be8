/** Works out the grammar of an army's name, so that its author types the name and no more. */

/** An army as a sentence needs it. A text asks for `{{side}}`, `{{side.of}}` or `{{side takes|take}}`. */
export interface ArmyName {
  /** For a heading or a label: « Américains », « Armée du Nord ». */
  readonly name: string;
  /** « les Américains », « l’Armée du Nord ». */
  readonly the: string;
  /** The same, to begin a sentence. */
  readonly The: string;
  /** « des Américains », « de l’Armée du Nord ». */
  readonly of: string;
  /** « aux Américains », « à l’Armée du Nord ». */
  readonly to: string;
  readonly isPlural: boolean;
}

type Language = 'en' | 'fr';

/** The French article that a name takes, whatever its language. A person has none. */
type Article = 'les' | 'le' | 'la' | 'l’' | '';

interface Noun {
  readonly words: string;
  readonly article: Article;
  /** A country or "Howe's army" has no article in English. */
  readonly isBareInEnglish: boolean;
}

const anyOf = (words: string): RegExp => new RegExp(`^(${words.replaceAll(' ', '|')})$`, 'i');

const ARTICLE = /^(?:(the|les|le|la) |(l’) ?)(?=\S)/i;
const FEMININE = anyOf(
  'armée army coalition union alliance ligue league confédération confederacy confederation république republic ' +
    'garde guard division brigade légion legion force colonne column milice militia garnison garrison ' +
    'couronne crown rébellion rebellion entente horde compagnie company aile wing avant-garde arrière-garde',
);
const MASCULINE = anyOf(
  'corps empire royaume kingdom parlement parliament congrès congress camp parti nord north sud south',
);
const FEMININE_LANDS = anyOf(
  'france prusse autriche russie espagne angleterre grande-bretagne suède pologne saxe bavière hollande ' +
    'belgique italie allemagne turquie écosse irlande suisse vendée sardaigne amérique hesse égypte',
);
const MASCULINE_LANDS = anyOf(
  'portugal danemark piémont hanovre mexique royaume-uni saint-empire japon canada',
);
const ENGLISH_NOUN = anyOf('army corps empire force forces troops guard legion division coalition alliance');
const PLURAL = /([^s]s|[aeo]ux|ish|ese|french|dutch|swiss|men)$/i;
/** A people written as an adjective, such as "American" or « Britannique », which stands for its plural. */
const PEOPLE = /(ian|ican|german|ist|confederate|ain|ien|ique|iste|russe|espagnol|allemand|[^e]é)$/i;
/** The I of « IIIe Corps » is a number. */
const VOWEL = /^(?!I[IVX]*(e|er|re)\b)[aeiouàâéèêîôœ]/i;

function capital(words: string): string {
  return words.replace(/^./u, (initial) => initial.toUpperCase());
}

/** A name that came without a French article. Its noun comes first in French, and last in English. */
function guess(words: string): Noun {
  const head = words.split(/ (?:of|d[eu]|des|à|en) | d’| ?[(,]/i)[0].split(' ');
  const isEnglish = ENGLISH_NOUN.test(head.at(-1)!);
  const isOwned = head.some((word) => /’s?$/.test(word));
  const noun = (article: Article, isBareInEnglish = isOwned): Noun => ({
    words,
    article: /^l[ea]$/.test(article) && VOWEL.test(words) ? 'l’' : article,
    isBareInEnglish,
  });
  for (const word of isEnglish ? head.toReversed() : head) {
    if (FEMININE.test(word)) return noun('la');
    if (MASCULINE.test(word)) return noun('le');
    if (FEMININE_LANDS.test(word)) return noun('la', true);
    if (MASCULINE_LANDS.test(word)) return noun('le', true);
    if (PLURAL.test(word) && !word.includes('’')) return noun('les');
  }
  if (head[0] === words && PEOPLE.test(words) && !/^(britain|spain)$/i.test(words))
    return { words: `${words}s`, article: 'les', isBareInEnglish: false };
  return noun('', true);
}

/** An article that the author typed is believed before any guess. */
function nounOf(typed: string): Noun {
  const [found = '', spaced, elided] = ARTICLE.exec(typed) ?? [];
  const rest = typed.slice(found.length);
  const article = (spaced ?? elided ?? '').toLowerCase();
  // « les américains » lacks a capital; « l’armée du Nord » does not.
  const words = rest.includes(' ') ? rest : capital(rest).replace(/^Allied$/, 'Allies');
  if (article === '') return guess(words);
  if (article !== 'the') return { words, article: article as Article, isBareInEnglish: false };
  const guessed = guess(words);
  return {
    ...guessed,
    article: guessed.article || (VOWEL.test(words) ? 'l’' : 'le'),
    isBareInEnglish: false,
  };
}

function inFrench({ words, article }: Noun): Pick<ArmyName, 'the' | 'of' | 'to'> {
  const the = /^l[ea]/.test(article) ? `${article} ${words}` : article + words;
  if (article === 'les') return { the, of: `des ${words}`, to: `aux ${words}` };
  if (article === 'le') return { the, of: `du ${words}`, to: `au ${words}` };
  return { the, of: VOWEL.test(the) ? `d’${the}` : `de ${the}`, to: `à ${the}` };
}

/** On one line, and with nothing that a terminal would obey or that would reverse the direction of the text. */
export function tidied(typed: string): string {
  return typed
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .replaceAll("'", '’')
    .trim();
}

export function armyNameFrom(language: Language, typed: string): ArmyName {
  // Two allies each take an article; « Armée de Sambre et Meuse » and « Troupes russes et saxonnes » are one noun.
  const [, first, joint, second] =
    /^((?:the |les |l[ea] )?\S+) (and|et|&) (.+)$/i.exec(typed) ?? ([] as (string | undefined)[]);
  const nouns = first && second ? [nounOf(first), nounOf(second)] : [nounOf(typed)];
  const joined = (word: (noun: Noun, index: number) => string): string => nouns.map(word).join(` ${joint} `);
  const name = capital(joined(({ words }) => words));
  const isPlural = nouns.length > 1 || nouns[0].article === 'les';
  if (language === 'en') {
    const the = joined(({ words, isBareInEnglish }, index) =>
      isBareInEnglish || (index > 0 && !nouns[0].isBareInEnglish) ? words : `the ${words}`,
    );
    return { name, the, The: capital(the), of: `of ${the}`, to: `to ${the}`, isPlural };
  }
  const [the, of, to] = (['the', 'of', 'to'] as const).map((form) => joined((noun) => inFrench(noun)[form]));
  return { name, the, The: capital(the), of, to, isPlural };
}
