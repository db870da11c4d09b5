import { strToU8, zipSync } from 'fflate';

export const SCORM_PAGE = 'index.html';

/** XML cannot hold control characters, even escaped. */
const xmlText = (text: string) =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** It has no `masteryscore`, because with one the LMS overrides the status. */
const manifest = (title: string) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="pig-dice" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${xmlText(title)}</title>
      <item identifier="game" identifierref="page">
        <title>${xmlText(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${SCORM_PAGE}">
      <file href="${SCORM_PAGE}"/>
    </resource>
  </resources>
</manifest>
`;

export function scormZip(page: string, title: string) {
  return zipSync({ 'imsmanifest.xml': strToU8(manifest(title)), [SCORM_PAGE]: strToU8(page) });
}
