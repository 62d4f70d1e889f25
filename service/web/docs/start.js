/* global SwaggerUIBundle */
SwaggerUIBundle({ url: "openapi.yaml", dom_id: "#contract", validatorUrl: null, tryItOutEnabled: true });
