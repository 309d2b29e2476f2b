// What the page says while it works. Its fixed sentences are in index.html.

/** @param {string} en @param {string} ko */
const both = (en, ko) => ({ en, ko });

/** @type {Record<string, import("../types.js").Message>} */
const PART_NAMES = {
  engine: both("gridstep", "gridstep"),
  python: both("Python", "Python"),
  compiler: both("the compiler", "컴파일러"),
};

export const say = {
  title: both("gridstep: why is my solution wrong?", "gridstep: 내 풀이는 왜 틀렸을까?"),
  starting: both("Starting…", "시작하는 중…"),
  compiling: both(
    "Compiling. That takes some seconds in a browser…",
    "컴파일하는 중입니다. 브라우저에서는 몇 초 걸립니다…",
  ),
  stopped: both("Stopped.", "중단했습니다."),
  noCode: both(
    "Paste your solution first, or try the wrong example.",
    "먼저 풀이를 붙여 넣거나, 틀린 예제를 불러오세요.",
  ),
  noInput: both("Paste an input first.", "먼저 입력을 붙여 넣으세요."),
  downloadFailed: both(
    "A download failed. Check your connection, and try again. Your code is kept.",
    "내려받기에 실패했습니다. 연결을 확인하고 다시 시도하세요. 코드는 그대로 있습니다.",
  ),
  notSaved: both(
    "This browser cannot keep your code, so a reload will lose it.",
    "이 브라우저에는 코드를 저장할 수 없어서, 새로 고치면 사라집니다.",
  ),
  tooLarge: both("That file is too large for a solution.", "풀이로 쓰기에는 파일이 너무 큽니다."),
  linkCopied: both(
    "The link is copied. It has the problem and the input, and none of your code.",
    "링크를 복사했습니다. 문제와 입력만 들어 있고, 코드는 들어 있지 않습니다.",
  ),
  linkInAddressBar: both(
    "The link is in the address bar. It has the problem and the input, and none of your code.",
    "주소창의 링크를 복사하세요. 문제와 입력만 들어 있고, 코드는 들어 있지 않습니다.",
  ),
  badLink: both("The input in this link is damaged.", "링크에 담긴 입력이 손상되었습니다."),
  placeholder: both(
    "Paste your solution here, or drop its file.",
    "여기에 풀이를 붙여 넣거나 파일을 끌어다 놓으세요.",
  ),
  editor: both("Your solution", "내 풀이"),
  result: both("Result", "결과"),

  /** @param {string} part @param {number} done @param {number} total */
  downloading(part, done, total) {
    const amount = `${done.toFixed(1)} / ${total.toFixed(1)} MB`;
    return both(
      `Downloading ${PART_NAMES[part].en}: ${amount}`,
      `${PART_NAMES[part].ko} 내려받는 중: ${amount}`,
    );
  },
  /** @param {string} part @param {number} megabytes */
  firstUse: (part, megabytes) =>
    both(
      `The first check downloads ${PART_NAMES[part].en}: ${megabytes.toFixed(0)} MB.`,
      `처음 검사할 때 ${PART_NAMES[part].ko} 파일 ${megabytes.toFixed(0)}MB를 내려받습니다.`,
    ),
  /** @param {string} cause */
  broken: (cause) =>
    both(
      `This page failed, and your solution is not to blame: ${cause}`,
      `풀이가 아니라 이 페이지에서 오류가 났습니다: ${cause}`,
    ),
  /** @param {string} verdict */
  finished: (verdict) =>
    verdict === "passed"
      ? both("It passed.", "통과했습니다.")
      : both("The report is ready.", "검사 결과가 나왔습니다."),
};
