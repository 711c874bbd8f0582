#include "core/formats/dot_names.h"

#include "core/formats/phrases.h"

#include <array>
#include <charconv>

namespace nimbridge {
namespace {

bool isNameCharacter(char32_t c)
{
    const bool isSign = c == Scanner::end || c == U'→' || c == U'“' || c == U'”' || c == U'—' || c == U'–';
    return isLetter(c) || isDigit(c) || c == '_' || (c >= 0x80 && !isSign);
}

bool startsNumeral(std::string_view text)
{
    for (const char prefix : {'-', '.'}) {
        if (text.starts_with(prefix))
            text.remove_prefix(1);
    }
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

Result<DotName> readNumeral(Scanner& scanner)
{
    const std::size_t start = scanner.offset();
    scanner.take('-');
    for (bool seenPoint = false; isDigit(scanner.peek()) || (!seenPoint && scanner.peek() == '.'); scanner.advance())
        seenPoint = seenPoint || scanner.peek() == '.';
    if (!isNameCharacter(scanner.peek()) && scanner.peek() != '.')
        return DotName{std::string(scanner.since(start))};
    // Graphviz would make two vertices of `2a`, which nobody means.
    while (isNameCharacter(scanner.peek()) || scanner.peek() == '.')
        scanner.advance();
    return scanner.failAt(start, {DotPhrase::NumberThenLetters, scanner.since(start)});
}

Status appendQuoted(Scanner& scanner, std::string& text)
{
    const std::size_t start = scanner.offset();
    const std::string_view closing = scanner.peek() == U'“' ? "”" : scanner.rest().starts_with('"') ? "\"" : "＂";
    scanner.advance();
    std::string_view rest = scanner.rest();
    while (!rest.starts_with(closing)) {
        if (rest.empty())
            return scanner.failAt(start, DotPhrase::UnclosedQuote);
        std::size_t length = 1;
        if (rest.starts_with("\\\n") || rest.starts_with("\\\r")) {
            length = rest.starts_with("\\\r\n") ? 3 : 2;
        } else if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) {
            length = 2;
            text += rest[1] == '"' ? "\"" : "\\\\";
        } else if (!rest.starts_with("\r\n")) {
            text += rest.front();
        }
        rest.remove_prefix(length);
    }
    scanner.seek(scanner.offset() + scanner.rest().size() - rest.size() + closing.size());
    return {};
}

bool startsQuote(const Scanner& scanner)
{
    return scanner.peek() == '"' || scanner.peek() == U'“';
}

Result<DotName> readQuoted(Scanner& scanner)
{
    DotName name{{}, DotName::Form::Quoted};
    for (;;) {
        RETURN_IF_FAILED(appendQuoted(scanner, name.text));
        // "a" + "b" is one name.
        Scanner ahead = scanner;
        if (!skipDotSpace(ahead) || !ahead.take('+') || !skipDotSpace(ahead) || !startsQuote(ahead))
            return name;
        scanner = ahead;
    }
}

Result<DotName> readHtml(Scanner& scanner)
{
    const std::string_view rest = scanner.rest();
    Number depth = 0;
    for (std::size_t i = 0; i < rest.size(); ++i) {
        depth += rest[i] == '<' ? 1 : 0;
        if (rest[i] == '>' && --depth == 0) {
            scanner.seek(scanner.offset() + i + 1);
            return DotName{std::string(rest.substr(1, i - 1)), DotName::Form::Html};
        }
    }
    return scanner.fail(DotPhrase::UnclosedHtml);
}

/// The entities of HTML 4, which are the ones that Graphviz knows: each name, and then its character.
constexpr std::string_view entities =
    " amp& lt< gt> quot\" apos' nbsp  lang⟨ rang⟩ iexcl¡ cent¢ pound£ curren¤ yen¥ brvbar¦ sect§ uml¨ copy© ordfª "
    "laquo« not¬ reg® macr¯ deg° plusmn± sup2² sup3³ acute´ microµ para¶ middot· cedil¸ sup1¹ ordmº raquo» frac14¼ "
    "frac12½ frac34¾ iquest¿ AgraveÀ AacuteÁ AcircÂ AtildeÃ AumlÄ AringÅ AEligÆ CcedilÇ EgraveÈ EacuteÉ EcircÊ EumlË "
    "IgraveÌ IacuteÍ IcircÎ IumlÏ ETHÐ NtildeÑ OgraveÒ OacuteÓ OcircÔ OtildeÕ OumlÖ times× OslashØ UgraveÙ UacuteÚ "
    "UcircÛ UumlÜ YacuteÝ THORNÞ szligß agraveà aacuteá acircâ atildeã aumlä aringå aeligæ ccedilç egraveè eacuteé "
    "ecircê eumlë igraveì iacuteí icircî iumlï ethð ntildeñ ograveò oacuteó ocircô otildeõ oumlö divide÷ oslashø "
    "ugraveù uacuteú ucircû uumlü yacuteý thornþ yumlÿ OEligŒ oeligœ ScaronŠ scaronš YumlŸ fnofƒ circˆ tilde˜ AlphaΑ "
    "BetaΒ GammaΓ DeltaΔ EpsilonΕ ZetaΖ EtaΗ ThetaΘ IotaΙ KappaΚ LambdaΛ MuΜ NuΝ XiΞ OmicronΟ PiΠ RhoΡ SigmaΣ TauΤ "
    "UpsilonΥ PhiΦ ChiΧ PsiΨ OmegaΩ alphaα betaβ gammaγ deltaδ epsilonε zetaζ etaη thetaθ iotaι kappaκ lambdaλ muμ nuν "
    "xiξ omicronο piπ rhoρ sigmafς sigmaσ tauτ upsilonυ phiφ chiχ psiψ omegaω thetasymϑ upsihϒ pivϖ ndash– mdash— "
    "lsquo‘ rsquo’ sbquo‚ ldquo“ rdquo” bdquo„ dagger† Dagger‡ bull• hellip… permil‰ prime′ Prime″ lsaquo‹ rsaquo› "
    "oline‾ frasl⁄ euro€ imageℑ weierp℘ realℜ trade™ alefsymℵ larr← uarr↑ rarr→ darr↓ harr↔ crarr↵ lArr⇐ uArr⇑ rArr⇒ "
    "dArr⇓ hArr⇔ forall∀ part∂ exist∃ empty∅ nabla∇ isin∈ notin∉ ni∋ prod∏ sum∑ minus− lowast∗ radic√ prop∝ infin∞ "
    "ang∠ and∧ or∨ cap∩ cup∪ int∫ there4∴ sim∼ cong≅ asymp≈ ne≠ equiv≡ le≤ ge≥ sub⊂ sup⊃ nsub⊄ sube⊆ supe⊇ oplus⊕ "
    "otimes⊗ perp⊥ sdot⋅ lceil⌈ rceil⌉ lfloor⌊ rfloor⌋ loz◊ spades♠ clubs♣ hearts♥ diams♦ ";

/// Passes `&name;` and gives the character that it stands for, or else passes and gives the next byte.
std::string takeCharacter(std::string_view& text)
{
    constexpr std::size_t longestEntity = 10;
    const std::size_t end = text.starts_with('&') ? text.substr(0, longestEntity).find(';') : text.npos;
    const std::string name(end == text.npos ? "" : text.substr(1, end - 1));
    std::uint32_t code = 0;
    if (const bool isHex = lowerCase(name).starts_with("#x"); name.starts_with('#'))
        std::from_chars(name.data() + (isHex ? 2 : 1), name.data() + name.size(), code, isHex ? 16 : 10);
    for (std::size_t at = 0; code == 0 && name.size() > 1 && (at = entities.find(' ' + name, at)) != entities.npos;) {
        const char32_t next = Scanner(entities.substr(at += name.size() + 1)).peek();
        code = isLetter(next) || isDigit(next) || !isLetter(static_cast<unsigned char>(name[1])) ? 0 : next;
    }
    const bool isEntity = (code >= ' ' || code == '\n') && code < Scanner::end && (code < 0xD800 || code >= 0xE000);
    std::string character(text.substr(0, isEntity ? 0 : 1));
    if (isEntity)
        appendUtf8(character, code);
    text.remove_prefix(isEntity ? end + 1 : 1);
    return character;
}

std::string withoutMarkup(std::string_view html)
{
    std::string text;
    while (!html.empty()) {
        if (html.starts_with('<')) {
            text += lowerCase(html.substr(0, 3)) == "<br" ? "\n" : "";
            html.remove_prefix(std::min(html.find('>'), html.size() - 1) + 1);
        } else if (const std::string next = takeCharacter(html); !isSpace(static_cast<unsigned char>(next[0]))) {
            text += next;
        } else if (!text.empty() && text.back() != ' ') {
            text += ' ';
        }
    }
    return text.ends_with(' ') ? text.substr(0, text.size() - 1) : text;
}

} // namespace

bool DotName::is(std::string_view keyword) const
{
    return form == Form::Bare && text.size() == keyword.size() && lowerCase(text) == keyword;
}

std::string DotName::asLabel(std::string_view vertexName, const std::optional<std::string>& graphName) const
{
    if (form == Form::Html)
        return withoutMarkup(text);
    std::string label;
    for (std::string_view rest = text; !rest.empty();) {
        const char escaped = rest.size() > 1 && rest[0] == '\\' ? rest[1] : '\0';
        if (std::string_view(graphName ? "nlrN\\G" : "nlrN\\").find(escaped) != rest.npos) {
            label += escaped == 'N'    ? vertexName
                     : escaped == 'G'  ? std::string_view(*graphName)
                     : escaped == '\\' ? "\\"
                                       : "\n";
            rest.remove_prefix(2);
        } else if (graphName) {
            label += takeCharacter(rest);
        } else {
            label += rest[0];
            rest.remove_prefix(1);
        }
    }
    return label;
}

Status skipDotSpace(Scanner& scanner)
{
    for (;;) {
        scanner.skipSpace();
        if (scanner.peek() != '/' && scanner.peek() != '#')
            return {};
        const std::string_view rest = scanner.rest();
        if (rest.starts_with("//") || rest.starts_with('#')) {
            scanner.seek(scanner.offset() + std::min(rest.find_first_of("\r\n"), rest.size()));
        } else if (rest.starts_with("/*")) {
            const std::size_t end = rest.find("*/", 2);
            if (end == std::string_view::npos)
                return scanner.fail(DotPhrase::UnclosedComment);
            scanner.seek(scanner.offset() + end + 2);
        } else {
            return {};
        }
    }
}

Result<DotName> readDotName(Scanner& scanner)
{
    if (startsQuote(scanner))
        return readQuoted(scanner);
    if (scanner.rest().starts_with('<'))
        return readHtml(scanner);
    if (startsNumeral(scanner.rest()))
        return readNumeral(scanner);
    const std::size_t start = scanner.offset();
    while (isNameCharacter(scanner.peek()))
        scanner.advance();
    if (scanner.offset() == start)
        return scanner.fail(scanner.atEnd() ? Message(DotPhrase::UnclosedBrace)
                                            : Message(DotPhrase::ExpectedName, scanner.upcoming()));
    return DotName{std::string(scanner.since(start))};
}

} // namespace nimbridge
