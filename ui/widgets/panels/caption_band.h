#pragma once

#include "ui/picture/picture.h"

#include <QWidget>

namespace nimbridge {

/// The words on the stage: a headline, a text and a figure, as large as will fit. Its size never follows them, so the
/// board keeps still. It is the second of the two widgets in its parent's box layout, and the board is in the first.
class CaptionBand : public QWidget {
    Q_OBJECT

public:
    enum class Place : std::uint8_t { Under, Beside };

    CaptionBand();

    void setPlace(Place place);
    void setCaption(const QString& headline, const QString& text, Picture figure);
    /// The quiet line at the foot.
    void setFooter(const QString& footer);
    /// Scales the largest type that it will use.
    void setTextSize(double factor);
    /// A text that does not fit at the least size comes in parts. False if there is no further part that way.
    bool turn(int parts);

    const QString& headline() const { return m_headline; }
    const QString& text() const { return m_text; }
    const QString& footer() const { return m_footer; }
    /// The height of the text's type, in pixels.
    int typeSize() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF inside() const;
    QRectF figureArea() const;
    QRectF textArea() const;
    /// The lines of the text, as many in each part as fit under the headline.
    QList<QStringList> parts() const;

    Place m_place = Place::Under;
    QString m_headline;
    QString m_text;
    QString m_footer;
    Picture m_figure;
    double m_textSize = 1;
    int m_part = 0;
};

} // namespace nimbridge
