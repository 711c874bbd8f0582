#include "ui/picture/maths_signs.h"

#include <QHash>
#include <QList>

#include <array>

namespace nimbridge {
namespace {

/// Each is a sign and then its command, if it needs one. All are in plain LaTeX, with no package.
constexpr auto signs = std::to_array<std::pair<Formula::Kind, QStringView>>(
    {{Formula::Kind::Letter,
      u"αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa λlambda μmu µmu "
      u"νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ℓell"},
     {Formula::Kind::Sign,
      u"ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ∅emptyset ∞infty ′prime …ldots …dots ⋯cdots "
      u"⌋rfloor ⌉rceil ⟩rangle ¬neg ¬lnot ∀forall ∃exists ∂partial ℵaleph ⊤top ⊥bot △triangle ↑uparrow ↓downarrow ‖| "
      u"}} ## %% && "
      u". ! ? / | ) ] 0 1 2 3 4 5 6 7 8 9"},
     {Formula::Kind::Name, u"∑sum ∏prod ⊕bigoplus ⋃bigcup ⋂bigcap ∫int"},
     {Formula::Kind::Operator, u"⊕oplus ⊗otimes ×times ·cdot ÷div ±pm ∓mp ∪cup ∩cap ∖setminus ∗ast ⋆star ∘circ "
                               u"•bullet ∧wedge ∧land ∨vee ∨lor +"},
     {Formula::Kind::Relation,
      u"≤le ≤leq ≥ge ≥geq ≠ne ≠neq ≈approx ≡equiv ≅cong ∼sim ≪ll ≫gg →to →rightarrow ←leftarrow ←gets ↦mapsto "
      u"↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow ⇔iff ⟶longrightarrow ∈in ∉notin ∋ni ⊂subset "
      u"⊆subseteq ⊃supset ⊇supseteq ∣mid ∥parallel ≺prec ≻succ ≃simeq = < > :"},
     {Formula::Kind::Opening, u"⌊lfloor ⌈lceil ⟨langle {{ ( ["},
     {Formula::Kind::Comma, u", ;"}});

/// Commands of amsmath and amssymb, and the plain ones that stand in for them.
constexpr QStringView synonyms = u"implies Rightarrow leqslant le geqslant ge varnothing emptyset dotsc ldots dotsb "
                                 u"cdots lbrace { rbrace } Vert | Box square qed square";

struct Script {
    char16_t mark;
    QStringView plain;
    QStringView small;
};

constexpr std::array<Script, 2> scripts{
    {{u'_', u"0123456789+-=()aehijklmnoprstuvx", u"₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"},
     {u'^', u"0123456789+-=()abcdefghijklmnoprstuvwxyz", u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"}}};

struct SignTable {
    QHash<QString, Formula> byCommand;
    QHash<QChar, Formula> bySign;

    SignTable()
    {
        using enum Formula::Kind;
        for (const auto& [kind, entries] : signs) {
            for (const QStringView entry : entries.split(u' ')) {
                const Formula sign{kind, entry.front(),
                                   entry.size() > 1 ? u'\\' + entry.sliced(1).toString() : QString()};
                byCommand.insert(sign.command, sign);
                if (!bySign.contains(entry.front()) && kind != Name)
                    bySign.insert(entry.front(), sign);
            }
        }
        byCommand.insert(
            QStringLiteral("\\square"),
            {Sign, QChar(u'□'), QStringLiteral("\\mbox{\\fboxsep=0pt\\fbox{\\rule{0pt}{1.2ex}\\rule{1.2ex}{0pt}}}")});
        const QList<QStringView> pairs = synonyms.split(u' ');
        for (qsizetype i = 0; i < pairs.size(); i += 2)
            byCommand.insert(u'\\' + pairs[i].toString(), byCommand.value(u'\\' + pairs[i + 1].toString()));
        for (const QStringView name : QStringView(u"mex sg max min log ln gcd lcm lim deg").split(u' '))
            byCommand.insert(u'\\' + name.toString(),
                             {Name, name.toString(), QStringLiteral("\\mathop{\\mathrm{%1}}").arg(name)});
        for (const char* name : {"\\bmod", "\\mod"})
            byCommand.insert(QLatin1StringView(name), {Operator, QStringLiteral("mod"), QStringLiteral("\\bmod")});
        for (const char* name : {"\\,", "\\;", "\\ ", "\\quad", "\\qquad"}) {
            const QString command = QLatin1StringView(name);
            byCommand.insert(command, {Space, QString(2 * command.size() - 3, u' '), command});
        }
        for (const QChar minus : {u'-', u'−'})
            bySign.insert(minus, {Operator, QStringLiteral("−"), QStringLiteral("-")});
        bySign.insert(u'*', {Operator, QStringLiteral("∗"), QStringLiteral("*")});
        bySign.insert(u'\'', {Sign, QStringLiteral("′"), QStringLiteral("{'}")});
    }
};

const SignTable& signTable()
{
    static const SignTable table;
    return table;
}

} // namespace

std::optional<Formula> signNamed(const QString& command)
{
    const auto found = signTable().byCommand.constFind(command);
    return found == signTable().byCommand.cend() ? std::nullopt : std::optional(*found);
}

std::optional<Formula> signOf(QChar character)
{
    const auto found = signTable().bySign.constFind(character);
    return found == signTable().bySign.cend() ? std::nullopt : std::optional(*found);
}

QString smallForms(QChar mark, const QString& plain)
{
    const Script& script = scripts[mark == u'_' ? 0 : 1];
    QString small;
    for (const QChar c : plain) {
        const qsizetype index = script.plain.indexOf(c == u'−' ? u'-' : c);
        if (index < 0)
            return {};
        small += script.small[index];
    }
    return small;
}

QString scriptFor(QChar sign)
{
    for (const auto& [mark, plain, small] : scripts) {
        if (const qsizetype index = small.indexOf(sign); index >= 0)
            return QString(QChar(mark)) + plain[index];
    }
    return {};
}

} // namespace nimbridge
