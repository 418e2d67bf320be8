// What the file shows when the game does not run. No script picks a language then, so both are there.

export const NO_SCRIPT = `
<p lang="fr"><b>Ceci n’est qu’un aperçu&nbsp;: le jeu ne peut pas y démarrer.</b> Enregistrez ce fichier sur un
ordinateur, puis ouvrez-le d’un double clic, dans Chrome, Edge, Firefox ou Safari, avec JavaScript activé. Un
iPhone ou un iPad n’en montre que l’aperçu&nbsp;: demandez à l’expéditeur l’adresse du jeu sur le Web.</p>
<p lang="en"><b>This is only a preview, and the game cannot run in it.</b> Save this file on a computer, then
open it with a double click, in Chrome, Edge, Firefox or Safari, with JavaScript on. An iPhone or an iPad only
previews it: ask the sender for the game’s address on the web.</p>
`;

export const NOT_STARTED = `
<p lang="fr"><b>Le jeu ne démarre pas&nbsp;?</b> Enregistrez ce fichier sur un ordinateur, et ouvrez-le dans un
navigateur récent. Si ce message reste, le fichier a été tronqué ou modifié en route&nbsp;: téléchargez-le de
nouveau, ou faites-le-vous envoyer dans une archive zip.</p>
<p lang="en"><b>The game does not start?</b> Save this file on a computer, and open it in a recent browser. If
this message stays, the file was cut short or altered on its way: download it again, or have it sent in a zip
archive.</p>
`;

/** The second notice waits, so that it does not flash while the game starts. */
export const NOTICE_STYLE = `
#unstarted { max-width: 36em; margin: 2em auto; padding: 0 1em; font: 1.1rem/1.5 Georgia, serif }
#unstarted p { margin: 1em 0 }
#unstarted > div { animation: unstarted 3s step-end }
@keyframes unstarted { from { visibility: hidden } }
@media (scripting: none) { #unstarted > noscript + div { display: none } }
`;
